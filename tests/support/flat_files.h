#pragma once

#include <string>

// One small font and one small sheet, in every form of their files, and particle files.
namespace s3d::test {

inline constexpr const char* tinyFontText = R"(info face="Tiny Sans" size=-16 charset="" padding=0,0,0,0
common lineHeight=20 base=15 scaleW=64 scaleH=32 pages=2 packed=1
page id=0 file="a.png"
page id=1 file="b.png"
chars count=2
char id=128512 x=1 y=2 width=3 height=4 xoffset=-5 yoffset=6 xadvance=7 page=1 chnl=4
char id=-1 x=9 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=0
kernings count=1
kerning first=128512 second=97 amount=-2
)";

inline constexpr const char* tinyFontXml = R"(<?xml version="1.0"?>
<!-- <not> the root -->
<font>
<info face="Tiny&#32;Sans" size="-16"/>
<common lineHeight="20" base="15" scaleW="64" scaleH="32" pages="2" packed="1"/>
<pages><page id="1" file="b.png"/><page id="0" file="a.png"/></pages>
<chars count="2">
<char id="128512" x="1" y="2" width="3" height="4" xoffset="-5" yoffset="6" xadvance="7" page="1" chnl="4"/>
<char id="4294967295" x="9" y="0" width="2" height="2" xadvance="3" letter="&quot;"/>
</chars>
<kernings><kerning first="128512" second="97" amount="-2"/></kernings>
</font>)";

inline constexpr const char* tinyFontJson = R"({"pages": ["a.png", "b.png"], "chars": [
{"id": 128512, "x": 1, "y": 2, "width": 3, "height": 4, "xoffset": -5, "yoffset": 6, "xadvance": 7, "page": 1, "chnl": 4},
{"id": -1, "x": 9, "y": 0, "width": 2, "height": 2, "xadvance": 3}],
"info": {"face": "Tiny Sans", "size": "16", "charset": ["a"]},
"common": {"lineHeight": 20, "base": 15, "scaleW": 64, "scaleH": 32, "packed": 1},
"kernings": [{"first": 128512, "second": 97, "amount": -2}]})";

[[nodiscard]] std::string tinyFontBinary();

// One picture in each format: 10 by 20 pixels, which lay 17 from the left and 7 from the top of 40 by 40.
inline constexpr const char* leafInFormat0 = R"(<key>x</key><integer>4</integer><key>y</key><integer>6</integer>
<key>width</key><integer>10</integer><key>height</key><integer>20</integer>
<key>offsetX</key><real>2</real><key>offsetY</key><real>3.0</real>
<key>originalWidth</key><integer>-40</integer><key>originalHeight</key><integer>40</integer>)";

inline constexpr const char* leafInFormat1 = R"(<key>frame</key><string>{{4,6},{10,20}}</string>
<key>offset</key><string>{2,3}</string><key>sourceSize</key><string>{40,40}</string>)";

inline constexpr const char* leafInFormat3 = R"(<key>textureRect</key><string>{{4, 6}, {10, 20}}</string>
<key>spriteSize</key><string>{10, 20}</string><key>spriteOffset</key><string>{2, 3}</string>
<key>spriteSourceSize</key><string>{40, 40}</string><key>textureRotated</key><true/>)";

[[nodiscard]] std::string leafSheet(const std::string& frame, const std::string& metadata = "");

/// A particle system. `numbers` is "key=value key=value", and `more` is XML that follows them.
[[nodiscard]] std::string particleFile(const std::string& numbers, const std::string& more = "");
[[nodiscard]] std::string plistString(const std::string& key, const std::string& value);

/// A PNG of one red pixel, as a particle file embeds it.
inline constexpr const char* gzippedRedPixel =
    "H4sIAAAAAAACA+sM8HPn5ZLiYmBg4PX0cAkC0owgzMEGJOVFj3SCJVwcQyrm"
    "JP84f+CDPAMrA+P/zpm2skAJBk9XP5d1TglNADlhCmtGAAAA";

}  // namespace s3d::test
