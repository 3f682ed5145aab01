"""Bakes ui.fnt and ui.png, a BMFont in the text encoding, from WenQuanYi Micro Hei."""

import argparse
import itertools
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, features

import characters

DEBIAN_TYPEFACE = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
MODELS = Path(__file__).resolve().parent.parent
SIZE = 32
PAGE_SIDE = 1024
PADDING = 2
FALLBACK_ID = -1
# Two of the typeface's fractions lack a digit. A superscript stands in, moved right and down by these parts of an em.
MISSING_DIGITS = {"½": ("²", 0.44, 0.28), "¾": ("³", 0.03, 0.0)}


@dataclass
class Glyph:
    id: int
    coverage: Image.Image  # Padded; of no size for a blank.
    offset: tuple[int, int]
    advance: int
    position: tuple[int, int] = (0, 0)


def pen_canvas() -> Image.Image:
    """Room for any glyph, with the pen at (SIZE, SIZE) on the top of the line."""
    return Image.new("L", (4 * SIZE, 4 * SIZE))


def cut_out(glyph_id: int, canvas: Image.Image, advance: int) -> Glyph:
    ink = canvas.getbbox()
    if ink is None:
        return Glyph(glyph_id, Image.new("L", (0, 0)), (0, 0), advance)
    box = (ink[0] - PADDING, ink[1] - PADDING, ink[2] + PADDING, ink[3] + PADDING)
    return Glyph(glyph_id, canvas.crop(box), (box[0] - SIZE, box[1] - SIZE), advance)


def draw_glyph(typeface: ImageFont.FreeTypeFont, character: str) -> Glyph:
    canvas = pen_canvas()
    pen = ImageDraw.Draw(canvas)
    pen.text((SIZE, SIZE), character, fill=255, font=typeface, anchor="la")
    if character in MISSING_DIGITS:
        digit, right, down = MISSING_DIGITS[character]
        pen.text((SIZE + round(right * SIZE), SIZE + round(down * SIZE)), digit, fill=255, font=typeface, anchor="la")
    return cut_out(ord(character), canvas, round(typeface.getlength(character)))


def draw_fallback(base: int) -> Glyph:
    """A hollow box on the baseline, as high as a capital."""
    advance, margin, baseline = SIZE * 5 // 8, SIZE // 10, SIZE + base
    canvas = pen_canvas()
    box = (SIZE + margin, baseline - SIZE * 23 // 32, SIZE + advance - margin - 1, baseline - 1)
    ImageDraw.Draw(canvas).rectangle(box, outline=255, width=SIZE // 16)
    return cut_out(FALLBACK_ID, canvas, advance)


def refuse_missing(typeface: ImageFont.FreeTypeFont, glyphs: list[Glyph]) -> None:
    """FreeType draws a character that the typeface lacks as it draws a noncharacter."""
    absent = draw_glyph(typeface, "\uffff")
    missing = [
        chr(glyph.id) for glyph in glyphs if glyph.coverage == absent.coverage and glyph.advance == absent.advance
    ]
    if missing:
        raise SystemExit(f"the typeface lacks {missing}")


def pack(glyphs: list[Glyph]) -> Image.Image:
    """Places the glyphs in rows, tallest first, and returns the page."""
    alpha = Image.new("L", (PAGE_SIDE, PAGE_SIDE))
    x = y = next_row = 0
    for glyph in sorted(glyphs, key=lambda glyph: -int(glyph.coverage.height)):
        width, height = glyph.coverage.size
        if width == 0:
            continue
        if x + width > PAGE_SIDE:
            x, y = 0, next_row
        next_row = max(next_row, y + height)
        if next_row > PAGE_SIDE:
            raise SystemExit(f"the glyphs do not fit a page of {PAGE_SIDE} pixels a side")
        glyph.position = (x, y)
        alpha.paste(glyph.coverage, glyph.position)
        x += width
    return Image.merge("LA", (Image.new("L", alpha.size, 255), alpha))


def kerning_pairs(path: Path) -> list[tuple[int, int, int]]:
    if not features.check("raqm"):
        raise SystemExit("kerning needs a Pillow built with Raqm, such as Debian's python3-pil")
    typeface = ImageFont.truetype(str(path), SIZE, layout_engine=ImageFont.Layout.RAQM)
    advances = {character: typeface.getlength(character) for character in characters.KERNED}
    pairs = []
    for first, second in itertools.product(characters.KERNED, repeat=2):
        together = typeface.getlength(first + second, features=["-liga"])
        amount = round(together - advances[first] - advances[second])
        if amount != 0:
            pairs.append((ord(first), ord(second), amount))
    return pairs


def describe(typeface: ImageFont.FreeTypeFont, glyphs: list[Glyph], pairs: list[tuple[int, int, int]]) -> str:
    ascent, descent = typeface.getmetrics()
    lines = [
        f'info face="{typeface.getname()[0]}" size={SIZE} bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=1 '
        f"aa=1 padding={PADDING},{PADDING},{PADDING},{PADDING} spacing=0,0",
        f"common lineHeight={ascent + descent} base={ascent} scaleW={PAGE_SIDE} scaleH={PAGE_SIDE} pages=1 packed=0",
        'page id=0 file="ui.png"',
        f"chars count={len(glyphs)}",
    ]
    lines += [
        f"char id={glyph.id} x={glyph.position[0]} y={glyph.position[1]} width={glyph.coverage.width} "
        f"height={glyph.coverage.height} xoffset={glyph.offset[0]} yoffset={glyph.offset[1]} "
        f"xadvance={glyph.advance} page=0 chnl=15"
        for glyph in glyphs
    ]
    lines.append(f"kernings count={len(pairs)}")
    lines += [f"kerning first={first} second={second} amount={amount}" for first, second, amount in pairs]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--typeface", type=Path, default=DEBIAN_TYPEFACE, help="the font file")
    parser.add_argument("--output-dir", type=Path, default=MODELS, help="where to write")
    options = parser.parse_args()
    if not options.typeface.is_file():
        raise SystemExit(f"{options.typeface}: no such file; Debian has it in fonts-wqy-microhei")

    # The basic layout draws each character as it is; Raqm would hide the soft hyphen.
    typeface = ImageFont.truetype(str(options.typeface), SIZE, layout_engine=ImageFont.Layout.BASIC)
    glyphs = [draw_glyph(typeface, character) for character in characters.ALL]
    refuse_missing(typeface, glyphs)
    glyphs.insert(0, draw_fallback(typeface.getmetrics()[0]))
    pack(glyphs).save(options.output_dir / "ui.png", optimize=True)
    description = describe(typeface, glyphs, kerning_pairs(options.typeface))
    (options.output_dir / "ui.fnt").write_bytes(description.encode())


if __name__ == "__main__":
    main()
