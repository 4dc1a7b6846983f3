#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace slime {

// The whole of a file or pipe. Throws InputError, naming the file, if it cannot be read or is past the limit.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// The same, less a byte-order mark. Its lines must end with LF or CRLF.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

enum class AwaitDisk : bool { No, Yes };

// The file appears whole or not at all, for its owner alone. A link stays a link. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes, AwaitDisk await_disk);

}  // namespace slime
