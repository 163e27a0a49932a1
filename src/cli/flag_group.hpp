// Declares flags without CLI11's header, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace shaderkit::cli {

/// Ends parsing with a usage error.
[[noreturn]] void refuse_flag(const std::string& name, const std::string& cause);

/// The numbers in `text`, if it is `pattern` with a number for each N.
std::optional<std::vector<std::uint32_t>> numbers_in(std::string_view text, std::string_view pattern);

/// Flags under one heading of the help. The parser owns the text and lists that they yield.
class flag_group {
public:
    flag_group(CLI::App& subcommand, const std::string& heading);

    bool was_used() const;

    /// Gives `flag` the value `when_given`.
    void add_switch(const std::string& name, bool& flag, const std::string& help, bool when_given = true);
    void add_number(const std::string& name, std::uint32_t& number, const std::string& help);
    void add_text(const std::string& name, std::string_view& text, const std::string& form, const std::string& help);
    /// Calls `take` for each time that the flag is given. `form` is what the help shows for its value.
    void add_value(const std::string& name, const std::string& form, const std::string& help,
                   const std::function<void(const std::string&)>& take);

    template <class Choice>
    void add_choice(const std::string& name, Choice& chosen, const std::map<std::string, Choice>& choices,
                    const std::string& help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& each : choices) words.push_back(each.first);
        add_word(name, words, help, [&chosen, choices](const std::string& word) { chosen = choices.at(word); });
    }

    /// A flag that may be repeated. `read` gives nothing for text that is not of the `form`.
    template <class Item, class Read>
    void add_list(const std::string& name, std::span<const Item>& items, const std::string& form,
                  const std::string& help, Read read) {
        add_value(name, form, help + "; may be repeated",
                  [=, &items, kept = std::make_shared<std::vector<Item>>()](const std::string& text) {
                      const std::optional<Item> item = read(text);
                      if (!item) refuse_flag(name, "'" + text + "' is not of the form " + form);
                      kept->push_back(*item);
                      items = *kept;
                  });
    }

private:
    void add_word(const std::string& name, const std::vector<std::string>& words, const std::string& help,
                  const std::function<void(const std::string&)>& take);

    CLI::App* group_;
};

} // namespace shaderkit::cli
