#include <flipbook/Properties.hpp>

#include "Color.hpp"
#include <formats/Messages.hpp>

#include <cmath>
#include <iomanip>
#include <limits>

namespace flipbook {
namespace {

[[noreturn]] void refuseAs(const Properties& properties, std::string_view name, std::string_view type) {
    formats::refuse("the property ", formats::Quoted{name}, " is ", formats::Quoted{properties.text(name)}, ", not ",
                    type, ": change it in Tiled, or ask for it as what it is");
}

} // namespace

bool Properties::flag(std::string_view name, bool otherwise) const {
    const auto found = m_values.find(name);
    if (found == m_values.end()) return otherwise;
    if (const bool* value = std::get_if<bool>(&found->second)) return *value;
    const std::string word = formats::lowerCase(formats::trimmed(text(name)));
    if (!formats::isOneOf(word, {"true", "false", "1", "0"})) refuseAs(*this, name, "true or false");
    return word == "true" || word == "1";
}

double Properties::number(std::string_view name, double otherwise) const {
    const auto found = m_values.find(name);
    if (found == m_values.end()) return otherwise;
    if (const double* value = std::get_if<double>(&found->second)) return *value;
    const std::optional<double> spelled = formats::parseNumber(text(name));
    if (!spelled) refuseAs(*this, name, "a number");
    return *spelled;
}

int Properties::integer(std::string_view name, int otherwise) const {
    const double value = number(name, otherwise);
    if (value != std::floor(value) || value < std::numeric_limits<int>::min() ||
        value > std::numeric_limits<int>::max())
        refuseAs(*this, name, "a whole number that fits an int");
    return static_cast<int>(value);
}

std::string Properties::text(std::string_view name, std::string_view otherwise) const {
    const auto found = m_values.find(name);
    if (found == m_values.end()) return std::string(otherwise);
    if (const std::string* value = std::get_if<std::string>(&found->second)) return *value;
    return std::visit([](const auto& value) { return detail::text(std::boolalpha, std::setprecision(15), value); },
                      found->second);
}

sf::Color Properties::color(std::string_view name, sf::Color otherwise) const {
    const std::string digits = text(name);
    if (digits.empty()) return otherwise;
    const std::optional<sf::Color> parsed = detail::parseTiledColor(digits);
    if (!parsed) refuseAs(*this, name, "a colour");
    return *parsed;
}

} // namespace flipbook
