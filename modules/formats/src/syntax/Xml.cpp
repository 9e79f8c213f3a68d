#include <formats/Value.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <new>

namespace flipbook::formats {
namespace {

class Converter {
public:
    Converter(std::string_view xml, ValueStore& store) : m_xml(xml), m_store(store) {}

    /// Offsets must not decrease from call to call.
    std::uint32_t lineAt(std::ptrdiff_t offset) {
        const std::string_view passed = m_xml.substr(m_offset, static_cast<std::size_t>(offset) - m_offset);
        m_offset += passed.size();
        return m_line += static_cast<std::uint32_t>(std::count(passed.begin(), passed.end(), '\n'));
    }

    void add(const pugi::xml_node& element) {
        const std::uint32_t line = lineAt(element.offset_debug());
        m_store.open({.kind = Value::Kind::Record,
                      .line = line,
                      .key = m_store.keep(element.name()),
                      .content = m_store.keep(element.child_value())});
        for (const pugi::xml_attribute& attribute : element.attributes())
            m_store.add({.kind = Value::Kind::Text,
                         .line = line,
                         .key = m_store.keep(attribute.name()),
                         .content = m_store.keep(checkedUtf8(attribute.value(), line))});
        for (const pugi::xml_node& child : element.children())
            if (child.type() == pugi::node_element) add(child);
        m_store.close();
    }

private:
    std::string_view m_xml;
    ValueStore& m_store;
    std::size_t m_offset = 0;
    std::uint32_t m_line = 1;
};

} // namespace

Value parseXml(std::string_view xml, ValueStore& store) {
    // pugixml builds its whole tree before the store sees any of it.
    store.expect(static_cast<std::size_t>(std::count(xml.begin(), xml.end(), '<') / 2 +
                                          std::count(xml.begin(), xml.end(), '=')));

    // It lets pass what real exporters get wrong: a raw "<" in a name, and a comment before the declaration.
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    Converter converter(xml, store);
    if (!result)
        refuse("line ", converter.lineAt(result.offset), ": the XML is cut short or malformed (", result.description(),
               ")", exportAgain);
    converter.add(document.document_element());
    for (pugi::xml_node node = document.document_element().next_sibling(); node; node = node.next_sibling())
        if (node.type() == pugi::node_element)
            refuse("line ", converter.lineAt(node.offset_debug()), ": ", Quoted{node.name()},
                   " comes after the end of the XML's root element: move it into that, or into a file of its own");
    return store.takeLast();
}

} // namespace flipbook::formats
