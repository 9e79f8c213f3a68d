// Godot's text resources and scenes: "[section key=value]" headings, each followed by "key = value" lines.
#include <formats/Value.hpp>

#include <algorithm>

namespace flipbook::formats {
namespace {

class GodotParser {
public:
    GodotParser(std::string_view source, PropertyFilter isWanted, ValueStore& store)
        : m_rest(source), m_isWanted(isWanted), m_store(store) {}

    Value readFile() {
        m_store.open({.kind = Value::Kind::List, .line = 1});
        while (skipBlanks()) readSection();
        m_store.close();
        return m_store.takeLast();
    }

private:
    [[noreturn]] void fail(std::string_view expected) const {
        refuse("line ", m_line, ": the file is ", m_rest.empty() ? "cut short" : "malformed", " (expected ", expected,
               "): correct it, or save it again in Godot");
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<std::uint32_t>(std::ranges::count(taken, '\n'));
        return taken;
    }

    /// Skips comments too. Returns whether anything follows.
    bool skipBlanks() {
        while (take(m_rest.find_first_not_of(" \t\n")), m_rest.starts_with(';')) take(m_rest.find('\n'));
        return !m_rest.empty();
    }

    bool accept(char symbol) {
        if (!skipBlanks() || m_rest.front() != symbol) return false;
        take(1);
        return true;
    }

    void expect(char symbol) {
        if (!accept(symbol)) fail(text('"', symbol, '"'));
    }

    std::string_view takeWord() {
        skipBlanks();
        const std::string_view word = take(m_rest.find_first_of(" \t\n=,:;\"()[]{}"));
        if (word.empty()) fail("a name or a value");
        return word;
    }

    /// After the opening quote. The escapes are left as they are.
    std::string_view takeRawString() {
        std::size_t end = 0;
        while (end < m_rest.size() && m_rest[end] != '"') end += m_rest[end] == '\\' ? 2U : 1U;
        const std::string_view raw = take(end);
        expect('"');
        return raw;
    }

    std::string_view takeString() {
        const std::string_view raw = takeRawString();
        return m_store.keep(unescaped(checkedUtf8(raw, m_line)));
    }

    void readSection() {
        expect('[');
        m_store.open({.kind = Value::Kind::Record, .line = m_line, .key = m_store.keep(takeWord())});
        while (!accept(']')) {
            const std::string_view key = m_store.keep(takeWord());
            expect('=');
            readValue(key);
        }
        while (skipBlanks() && m_rest.front() != '[') {
            const std::string_view key = accept('"') ? takeRawString() : trimmed(take(m_rest.find_first_of("=\n")));
            expect('=');
            if (m_isWanted(key)) readValue(m_store.keep(key));
            else skipValue();
        }
        m_store.close();
    }

    /// A scene may hold megabytes of tiles and scripts.
    void skipValue() {
        skipBlanks();
        for (std::size_t depth = 0;;) {
            take(m_rest.find_first_of("\"()[]{}\n"));
            if (m_rest.empty() && depth > 0) fail("a closing bracket");
            const char symbol = m_rest.empty() ? '\n' : take(1).front();
            if (symbol == '\n' && depth == 0) return;
            if (symbol == '"') takeRawString();
            else if (symbol == '(' || symbol == '[' || symbol == '{') ++depth;
            else if (symbol != '\n' && depth > 0) --depth;
        }
    }

    void readValue(std::string_view key) {
        if (!accept('&') && !accept('^')) accept('@'); // These mark a string as a name or a path.
        Value value{.line = m_line, .key = key};
        if (accept('[')) return readList(value, ']');
        if (accept('{')) return readDictionary(value);
        if (accept('"')) {
            value.kind = Value::Kind::Text;
            value.content = takeString();
            return m_store.add(value);
        }

        const std::string_view word = takeWord();
        if (m_rest.starts_with('[') && (word == "Array" || word == "Dictionary")) return readTyped(key);
        value.content = m_store.keep(word);
        if (accept('(')) return readList(value, ')');
        value.kind = word == "null" ? Value::Kind::Null : Value::Kind::Text;
        m_store.add(value);
    }

    /// "Array[Type]([...])" stands for what is in its round brackets.
    void readTyped(std::string_view key) {
        take(m_rest.find(']'));
        expect(']');
        expect('(');
        const Value value{.line = m_line, .key = key};
        if (accept('[')) readList(value, ']');
        else if (accept('{')) readDictionary(value);
        else fail("a list");
        expect(')');
    }

    void readList(Value list, char closer) {
        list.kind = Value::Kind::List;
        m_store.open(list);
        while (!accept(closer)) {
            readValue({});
            if (!accept(',') && !accept(':') && !m_rest.starts_with(closer)) expect(closer);
        }
        m_store.close();
    }

    void readDictionary(Value record) {
        record.kind = Value::Kind::Record;
        m_store.open(record);
        while (!accept('}')) {
            readValue({}); // A script's may have keys of any type.
            const std::string_view key = m_store.takeLast().content;
            expect(':');
            readValue(key);
            if (!accept(',') && !m_rest.starts_with('}')) expect('}');
        }
        m_store.close();
    }

    std::string_view m_rest;
    std::uint32_t m_line = 1;
    PropertyFilter m_isWanted;
    ValueStore& m_store;
};

} // namespace

Value parseGodot(std::string_view source, PropertyFilter isWanted, ValueStore& store) {
    return GodotParser(source, isWanted, store).readFile();
}

} // namespace flipbook::formats
