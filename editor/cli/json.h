#pragma once

#include <QString>

#include <rapidjson/filewritestream.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace footwork {

/// Streams JSON to standard output. A tree of a million notes would take seconds and gigabytes to build.
class Json {
public:
    Json() : m_stream(stdout, m_buffer.data(), m_buffer.size()), m_writer(m_stream) {}

    template <class Body>
    void object(Body body)
    {
        m_writer.StartObject();
        body();
        m_writer.EndObject();
    }

    template <class Body>
    void array(Body body)
    {
        m_writer.StartArray();
        body();
        m_writer.EndArray();
    }

    /// An array of one object for each item.
    template <class Items, class Body>
    void objects(std::string_view name, const Items& items, Body body)
    {
        key(name).array([&] { std::ranges::for_each(items, [&](const auto& item) { object([&] { body(item); }); }); });
    }

    Json& key(std::string_view name)
    {
        text(name);
        return *this;
    }

    void text(std::string_view value) { m_writer.String(value.data(), static_cast<rapidjson::SizeType>(value.size())); }
    void string(const QString& value) { text(value.toStdString()); }
    void flag(bool value) { m_writer.Bool(value); }

    /// To a nanosecond, and without a fraction when it is whole.
    void number(double value)
    {
        constexpr double largestExact = 1e15;
        if (std::abs(value) < largestExact && value == std::trunc(value)) {
            m_writer.Int64(static_cast<std::int64_t>(value));
        } else if (std::isfinite(value)) {
            // Several times faster than RapidJSON's own.
            std::array<char, 32> digits{};
            const double rounded = std::abs(value) < 1e6 ? std::rint(value * 1e9) / 1e9 : value;
            const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), rounded).ptr;
            m_writer.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()), rapidjson::kNumberType);
        } else {
            m_writer.Null();
        }
    }

    void endLine()
    {
        m_stream.Put('\n');
        m_stream.Flush();
    }

private:
    std::array<char, 65536> m_buffer{};
    rapidjson::FileWriteStream m_stream;
    rapidjson::Writer<rapidjson::FileWriteStream> m_writer;
};

} // namespace footwork
