#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::demo {

struct MovieMember {
    const char* name;
    std::string_view text;
};

/// The gzipped tar that libTAS saves as an .ltm.
inline std::string movieOf(const std::vector<MovieMember>& members)
{
    std::string bytes(1 << 20, '\0');
    std::size_t size = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_write_add_filter_gzip(writer.get());
    archive_write_set_format_ustar(writer.get());
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &size);
    for (const auto& [name, text] : members) {
        archive_entry_set_pathname(entry.get(), name);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(text));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), text.data(), text.size());
    }
    archive_write_close(writer.get());
    return bytes.substr(0, size);
}

} // namespace footwork::demo
