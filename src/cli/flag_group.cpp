#include "flag_group.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace shaderkit::cli {

void refuse_flag(const std::string& name, const std::string& cause) { throw CLI::ValidationError(name, cause); }

std::optional<std::vector<std::uint32_t>> numbers_in(std::string_view text, std::string_view pattern) {
    std::vector<std::uint32_t> numbers;
    for (const char wanted : pattern) {
        std::size_t taken = text.starts_with(wanted);
        if (wanted == 'N') {
            const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
            taken = failure == std::errc() ? static_cast<std::size_t>(end - text.data()) : 0;
        }
        if (!taken) return {};
        text.remove_prefix(taken);
    }
    return text.empty() ? std::optional(numbers) : std::nullopt;
}

flag_group::flag_group(CLI::App& subcommand, const std::string& heading)
    : group_(subcommand.add_option_group(heading)) {}

bool flag_group::was_used() const { return group_->count_all() != 0; }

void flag_group::add_switch(const std::string& name, bool& flag, const std::string& help, bool when_given) {
    group_->add_flag_callback(
        name, [&flag, when_given] { flag = when_given; }, help);
}

void flag_group::add_number(const std::string& name, std::uint32_t& number, const std::string& help) {
    group_->add_option(name, number, help)->type_name("N");
}

void flag_group::add_text(const std::string& name, std::string_view& text, const std::string& form,
                          const std::string& help) {
    add_value(name, form, help,
              [&text, kept = std::make_shared<std::string>()](const std::string& given) { text = *kept = given; });
}

void flag_group::add_value(const std::string& name, const std::string& form, const std::string& help,
                           const std::function<void(const std::string&)>& take) {
    group_->add_option(name, help)->each(take)->take_all()->allow_extra_args(false)->type_name(form);
}

void flag_group::add_word(const std::string& name, const std::vector<std::string>& words, const std::string& help,
                          const std::function<void(const std::string&)>& take) {
    group_->add_option_function<std::string>(name, take, help)->check(CLI::IsMember(words));
}

} // namespace shaderkit::cli
