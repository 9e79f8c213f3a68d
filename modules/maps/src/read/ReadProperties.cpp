#include "read/Document.hpp"

namespace flipbook::tiled {
namespace {

class PropertyReader {
public:
    PropertyReader(Load& load, const Document& document, Properties& properties)
        : m_load(load), m_document(document), m_properties(properties) {}

    void readList(const Value& list, const std::string& prefix) {
        // Before Tiled 1.2, JSON had each name as the key of a bare value.
        if (!m_document.isXml && list.kind == Value::Kind::Record) return readMembers(list, prefix);
        for (const Value& entry : list.items())
            if (!m_document.isXml || entry.key == "property") readTyped(entry, prefix + entry["name"].label());
    }

private:
    /// An entry that states its type.
    void readTyped(const Value& entry, const std::string& name) {
        m_load.spendItems(1, name);
        const std::string_view type = entry.string("type");
        if (type == "list") {
            for (std::size_t index = 0; const Value* item : m_document.list(entry, "item", "value"))
                readTyped(*item, detail::text(name, '.', index++));
        } else if (const Value* members = entry.find("properties")) {
            readList(*members, name + '.');
        } else if (const Value* value = entry.find("value")) {
            readValue(*value, type, name);
        } else if (type != "class") {
            // Text of several lines is the element's content.
            readValue({.kind = Value::Kind::Text,
                       .line = entry.line,
                       .key = "value",
                       .content = formats::checkedUtf8(entry.content, entry.line)},
                      type, name);
        }
    }

    void readValue(const Value& value, std::string_view type, const std::string& name) {
        if (value.kind == Value::Kind::Record) return readMembers(value, name + '.');
        if (value.kind == Value::Kind::List) {
            for (std::size_t index = 0; const Value& item : value.children)
                readTyped(item, detail::text(name, '.', index++));
        } else if (value.kind == Value::Kind::Number) {
            if (type == "bool" || !value.content.empty()) m_properties.set(name, value.flag());
            else m_properties.set(name, value.scalar);
        } else if (value.kind == Value::Kind::Text) {
            m_properties.set(name, valueOfText(value.content, type));
        }
    }

    void readMembers(const Value& record, const std::string& prefix) {
        for (const Value& member : record.children) {
            const std::string name = prefix + std::string(member.key);
            m_load.spendItems(1, name);
            readValue(member, {}, name);
        }
    }

    /// What does not spell its type stays text, and fails only the game that asks for it.
    [[nodiscard]] Properties::Value valueOfText(std::string_view written, std::string_view type) const {
        if (type == "bool" && formats::isOneOf(written, {"true", "false"})) return written == "true";
        if (formats::isOneOf(type, {"int", "float", "object"}))
            if (const std::optional<double> number = formats::parseNumber(written)) return *number;
        if (type != "file" || written.empty() || written.find("://") != std::string_view::npos)
            return std::string(written);
        const Path file = (m_document.path.parent_path() / detail::pathFromUtf8(written)).lexically_normal();
        const std::u8string generic = file.generic_u8string();
        return std::string(generic.begin(), generic.end());
    }

    Load& m_load;
    const Document& m_document;
    Properties& m_properties;
};

} // namespace

void readPropertyList(Load& load, const Document& document, const Value& list, Properties& properties) {
    PropertyReader(load, document, properties).readList(list, {});
}

void readProperties(Load& load, const Document& document, const Value& owner, Properties& properties) {
    if (const Value* list = owner.find("properties")) readPropertyList(load, document, *list, properties);
}

void spendCopy(Load& load, const Properties& properties) {
    for (const auto& [name, value] : properties.all()) {
        load.spendItems(1, name);
        if (const std::string* text = std::get_if<std::string>(&value)) load.spendItems(text->size() / 64);
    }
}

} // namespace flipbook::tiled
