#pragma once

#include <shaderkit/generated/spirv_grammar.hpp>
#include <shaderkit/ir/names.hpp>

namespace shaderkit::spv {

inline constexpr u32 magic_number = 0x07230203;
inline constexpr u32 header_words = 5;

/// Has an empty name if the opcode is not in the grammar.
inline const instruction_shape& shape_of(u32 opcode) {
    return instruction_shapes[opcode < std::size(shape_of_opcode) ? shape_of_opcode[opcode] : 0];
}

enum class id_kind : u8 {
    undefined,
    global,
    local,
    hidden_local, ///< Defined in a sequence that has ended.
    label,
    glsl_set,
    debug_set,
    dropped, ///< Debug information that is not kept, or its instruction set.
    decoration_group,
};

struct id_entry {
    value meaning; ///< For a label, its block as an immediate.
    u32 first_note = 0, last_note = 0;
    u32 function = 0; ///< Of a local or label.
    inst_flags flags = inst_flags::none;
    id_kind kind = id_kind::undefined;
    bool is_64_bit = false;
};

/// One instruction of the input. Its length is known to be within the module and at least the grammar's minimum.
struct instruction {
    const u32* words = nullptr;

    u32 opcode() const { return words[0] & 0xFFFF; }
    u32 size() const { return words[0] >> 16; }
    const u32* end() const { return words + size(); }
    u32 operator[](u32 at) const { return words[at]; }
    std::span<const u32> from(u32 at) const { return {words + at, end()}; }
};

/// What the stages of reading share: the words, the ids, the decoding of operands, and errors that name their place.
class parser {
public:
    parser(ir_module& target, std::span<const u32> input)
        : ir(target), operands(target.home().scratch()), words_(input), ids_(target.home().scratch()),
          sparse_ids_(target.home().scratch()) {
        read_header();
    }

    ir_module& ir;
    /// Errors blame this instruction.
    instruction current;
    /// What `decode` has produced.
    arena_vector<value> operands;

    const u32* begin() const { return words_.data() + header_words; }
    const u32* end() const { return words_.data() + words_.size(); }
    u32 word_count() const { return static_cast<u32>(words_.size()); }

    template <class... Parts>
    [[noreturn]] void refuse(error_code code, const Parts&... parts) const {
        const auto offset = static_cast<std::size_t>(current.words - words_.data());
        const char* const name = shape_of(current.opcode()).name;
        ir.home().fail_at(offset, code, *name ? name : "instruction", " at word ", offset, ": ", parts...);
    }
    [[noreturn]] SHADERKIT_COLD void reject(const char* cause) const { refuse(error_code::invalid_input, cause); }
    [[noreturn]] SHADERKIT_COLD void reject_id(u32 id, const char* cause) const {
        refuse(error_code::invalid_input, "id %", id, " ", cause);
    }

    /// Makes the instruction at `at` current, after checking its length.
    SHADERKIT_ALWAYS_INLINE const instruction_shape& scan(const u32* at) {
        current = {at};
        const instruction_shape& shape = shape_of(current.opcode());
        if (current.size() < shape.min_words || !shape.min_words ||
            current.size() > static_cast<std::size_t>(end() - at))
            reject_length(shape);
        return shape;
    }

    /// The reference lasts: the table has room for every id that the module can mention.
    SHADERKIT_ALWAYS_INLINE id_entry& entry(u32 id) { return id - 1 < dense_ids_ ? ids_[id] : sparse_entry(id); }

    SHADERKIT_ALWAYS_INLINE id_entry& define(u32 id, id_kind kind, value meaning = {}) {
        id_entry& defined = entry(id);
        if (defined.kind != id_kind::undefined) reject_id(id, "is defined twice");
        defined.kind = kind;
        defined.meaning = meaning;
        return defined;
    }

    SHADERKIT_ALWAYS_INLINE value global(u32 id) {
        const id_entry& found = entry(id);
        if (found.kind != id_kind::global && found.kind != id_kind::debug_set) reject_as_global(id, found);
        return found.meaning;
    }

    [[noreturn]] SHADERKIT_COLD void reject_as_global(u32 id, const id_entry& found) const {
        if (found.kind != id_kind::undefined) reject_id(id, "cannot be used here");
        // These two may look ahead, to a function that was cut off.
        if (current.opcode() == op_entry_point || current.opcode() == op_function_call)
            reject_id(id, "is not defined: the module is truncated or damaged");
        reject_id(id, "is used but not defined before");
    }

    SHADERKIT_ALWAYS_INLINE type_id type(u32 id) {
        const type_id found(global(id));
        if (ir.info(found).kind == type_kind::none) reject_id(id, "is not a type");
        return found;
    }

    /// The string that starts at `at`, with its terminator.
    std::span<const u32> string_at(const u32* at) const {
        for (const u32* word = at; word < current.end(); ++word)
            if ((*word - 0x01010101) & ~*word & 0x80808080) return {at, word + 1};
        reject("a string has no terminator");
    }

    /// Appends the operands from `at` to the end of the current instruction, by a pattern of the grammar.
    template <class Resolve>
    void decode(const char* pattern, const u32* at, Resolve&& resolve) {
        for (; at < current.end(); pattern += pattern[1] == '*' ? 0 : 1) {
            switch (*pattern) {
            case '\0': reject("it has too many operands");
            case 'i': operands.push_back(resolve(*at++)); break;
            case 'l': operands.push_back(ir.literal(*at++)); break;
            case 'n':
                while (at < current.end()) operands.push_back(ir.literal(*at++));
                break;
            case 's': {
                const std::span<const u32> text = string_at(at);
                operands.push_back(ir.literal(text));
                at += text.size();
                break;
            }
            default: at = decode_mask(*pattern, at, resolve);
            }
        }
    }

private:
    template <class Resolve>
    const u32* decode_mask(char letter, const u32* at, Resolve& resolve) {
        const u32 mask = *at++;
        operands.push_back(ir.literal(mask));
        for (const mask_shape& shape : mask_shapes) {
            if (shape.mask != letter || !(mask & shape.bit)) continue;
            for (const char* kind = shape.operands; *kind; ++kind, ++at) {
                if (at == current.end()) reject("an operand that its mask announces is missing");
                operands.push_back(*kind == 'i' ? resolve(*at) : ir.literal(*at));
            }
        }
        return at;
    }

    void read_header() {
        workspace& home = ir.home();
        if (words_.size() > limits::module_bytes / 4)
            home.fail(error_code::limit_exceeded, "the module is larger than the limit of 256 MiB");
        if (words_.empty()) home.fail(error_code::invalid_input, "not SPIR-V: the input is empty");
        if (words_[0] == swapped(magic_number)) {
            arena_vector<u32> native(home.scratch());
            std::transform(words_.begin(), words_.end(), native.extend(words_.size()), swapped);
            words_ = native;
        }
        if (words_[0] != magic_number)
            home.fail_at(0, error_code::invalid_input, "not SPIR-V: it does not start with the magic number");
        if (words_.size() < header_words) home.fail(error_code::invalid_input, "truncated: the header is incomplete");
        ir.version = words_[1];
        if ((ir.version & 0xFFFF00FF) != 0x10000 || ir.version > 0x10600)
            home.fail_at(1, error_code::unsupported, "SPIR-V version ", ir.version >> 16, ".", ir.version >> 8 & 0xFF,
                         " is not one of 1.0 to 1.6");
        bound_ = words_[3];
        if (bound_ > limits::id_bound)
            home.fail_at(3, error_code::limit_exceeded, "the id bound ", bound_, " is above the limit of ",
                         limits::id_bound);
        // Remapping tools scatter ids. Those past what the module's size warrants get their entries on demand.
        dense_ids_ = (std::min)(bound_ ? bound_ - 1 : 0, word_count() / 2 + 4096);
        ids_.resize(dense_ids_ + 1);
    }

    SHADERKIT_NOINLINE id_entry& sparse_entry(u32 id) {
        if (id == 0 || id >= bound_) reject_id(id, "is outside the header's id bound");
        if (id_entry** known = sparse_ids_.find(id)) return **known;
        return *sparse_ids_.insert(id, new (ir.home().scratch().allocate(sizeof(id_entry))) id_entry);
    }

    [[noreturn]] SHADERKIT_COLD void reject_length(const instruction_shape& shape) const {
        if (!shape.min_words) refuse(error_code::unsupported, "opcode ", current.opcode(), " is unknown");
        if (current.size() < shape.min_words) reject("its word count is too small");
        reject("truncated: it runs past the end of the module");
    }

    static constexpr u32 swapped(u32 word) {
        return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
    }

    std::span<const u32> words_;
    arena_vector<id_entry> ids_;
    sparse_map<id_entry*> sparse_ids_;
    u32 bound_ = 0;
    u32 dense_ids_ = 0;
};

} // namespace shaderkit::spv
