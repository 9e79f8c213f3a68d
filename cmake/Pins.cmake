# The archives of each library that Flipbook downloads when it is not found, in the order in which they are tried.
#
# The first is the maker's own release. The last is the same release from a source package of Debian 12 (13 for
# Dear ImGui), which snapshot.debian.org keeps under its SHA-1. A mirror holds that one, under the name FILE:
# `./dev mirror` gathers them.
# Only LICENCE and the CODE folders or files, which are inside TOP, are unpacked. Of a folder that ends in / the contents are taken.

flipbook_pin(Boost 1.81.0
    URL https://archives.boost.io/release/1.81.0/source/boost_1_81_0.tar.bz2
    SHA256 71feeed900fbccca04a3b4f2f84a7c217186f28a940ed8b7ed4725986baf99fa
    TOP boost_1_81_0 CODE boost LICENCE LICENSE_1_0.txt)
# Debian's has a folder for each library. These are Signals2, SmartPtr and CRC, and what they include.
set(boost_headers array assert bind concept_check config container_hash core crc describe detail function integer io
    iterator move mp11 mpl optional parameter predef preprocessor signals2 smart_ptr static_assert throw_exception tuple
    type_index type_traits typeof utility variant)
list(TRANSFORM boost_headers REPLACE "^.+$" "libs/\\0/include/")
flipbook_pin(Boost 1.81.0
    URL https://snapshot.debian.org/file/b5cce436910cade28174573e14f4aeb2935e3f8f
    FILE boost1.81_1.81.0.orig.tar.xz
    SHA256 449afecf5ef98edc0a46826cde6af98d1fb95c2e92962fa8c9e3eb1e8a2928ec
    TOP boost CODE ${boost_headers} LICENCE LICENSE_1_0.txt)

flipbook_pin(nlohmann_json 3.11.2
    URL https://github.com/nlohmann/json/archive/refs/tags/v3.11.2.tar.gz
        https://snapshot.debian.org/file/1b0701dc7fdc068aad8ce68fc3e019a038232437
    FILE nlohmann-json3_3.11.2.orig.tar.gz
    SHA256 d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273
    TOP json-3.11.2 CODE include/ LICENCE LICENSE.MIT)

flipbook_pin(pugixml 1.13
    URL https://github.com/zeux/pugixml/archive/refs/tags/v1.13.tar.gz
        https://snapshot.debian.org/file/4ae2e0af4bc29d0acbb35732491e1cd9b4e336fd
    FILE pugixml_1.13.orig.tar.gz
    SHA256 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1
    TOP pugixml-1.13 CODE src/ LICENCE LICENSE.md)

flipbook_pin(ZLIB 1.2.13
    URL https://zlib.net/fossils/zlib-1.2.13.tar.gz
    SHA256 b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30
    TOP zlib-1.2.13 CODE ./ LICENCE LICENSE)
flipbook_pin(ZLIB 1.2.13
    URL https://snapshot.debian.org/file/4fec854a7c5fe543e44c12afa365642c0e6b5ded
    FILE zlib_1.2.13.dfsg.orig.tar.bz2
    SHA256 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
    TOP zlib-1.2.13.dfsg CODE ./ LICENCE LICENSE)

flipbook_pin(GIF 5.2.1
    URL https://downloads.sourceforge.net/project/giflib/giflib-5.2.1.tar.gz
        https://snapshot.debian.org/file/c3f774dcbdf26afded7788979c8081d33c6426dc
    FILE giflib_5.2.1.orig.tar.gz
    SHA256 31da5562f44c5f15d63340a09a4fd62b48c45620cd302f77a6d9acf0077879bd
    TOP giflib-5.2.1 CODE ./ LICENCE COPYING)

flipbook_pin(CLI11 2.1.2
    URL https://github.com/CLIUtils/CLI11/archive/v2.1.2.tar.gz
    SHA256 26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb
    TOP CLI11-2.1.2 CODE include/ LICENCE LICENSE)
flipbook_pin(CLI11 2.1.2
    URL https://snapshot.debian.org/file/54bfb3159ed463e424e991f72815dc34c0ad1eeb
    FILE cli11_2.1.2+ds.orig.tar.xz
    SHA256 8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d
    TOP CLI11-2.1.2 CODE include/ LICENCE LICENSE)

set(imgui_files imconfig.h imgui.cpp imgui.h imgui_draw.cpp imgui_internal.h imgui_tables.cpp imgui_widgets.cpp
    imstb_rectpack.h imstb_textedit.h imstb_truetype.h misc/cpp/imgui_stdlib.cpp misc/cpp/imgui_stdlib.h)
flipbook_pin(imgui 1.90.1
    URL https://github.com/ocornut/imgui/archive/v1.90.1.tar.gz
    SHA256 21dcc985bb2ae8fe48047c86135dbc438d6980a8f2e08babbda5be820592f282
    TOP imgui-1.90.1 CODE ${imgui_files} LICENCE LICENSE.txt)
flipbook_pin(imgui 1.90.1
    URL https://snapshot.debian.org/file/4c58bfa7bacc7e8aac3c070fae0a01ef7817c939
    FILE imgui_1.90.1+ds.orig.tar.xz
    SHA256 ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
    TOP imgui-1.90.1 CODE ${imgui_files} LICENCE LICENSE.txt)
