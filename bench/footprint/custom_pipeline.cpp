#include "io.hpp"

#include <shaderkit/pipeline.hpp>

namespace sk = shaderkit;

struct lower_int_sign {
    static constexpr sk::op_set matches{sk::op::isign};

    static sk::value rewrite(sk::builder& b, const sk::inst_view& inst) {
        const sk::value lowest = b.splat(inst.type, -1), highest = b.splat(inst.type, 1);
        return b.sclamp(b.bitcast(inst.type, inst.arg(0)), lowest, highest);
    }
};

int main() {
    using cook = sk::pipeline<sk::floats<sk::float_policy::strict>, sk::optimize<sk::policy::compact>, lower_int_sign>;
    sk::workspace scratch;
    const auto cooked = cook::run(scratch, read_input());
    if (!cooked) return 1;
    write_output(*cooked);
}
