"""Turns the manual, and the source files that it links to, into pages for Doxygen.

usage: stage_pages.py PAGE_FOLDER SITE_FOLDER

The manual is written for GitHub, whose links to headings, pictures and source files Doxygen 1.9.4 does not follow.
A link to a missing file fails this script, and a link to a missing heading fails Doxygen. Run the script from the root
of the checkout.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

README = Path("README.md")
CODE_BLOCK = r"^```(?P<language>\w*)\n(?P<block>(?s:.*?))^```"
CODE_SPAN = r"`(?P<span>[^`]+)`"
HEADING = r"^(?P<level>#+) (?P<heading>.*)"
LINK = r"(?P<picture>!?)\[(?P<text>[^\]]*)\]\((?!https?:)(?P<file>[^)#]*)#?(?P<anchor>[^)]*)\)"
MARKUP = re.compile("|".join([CODE_BLOCK, CODE_SPAN, HEADING, LINK]), re.MULTILINE)


def label_of(file: Path, anchor: str = "") -> str:
    """Doxygen's labels are global, so that of a heading starts with that of its page."""
    page = "mainpage" if file == README else "-".join(re.findall(r"\w+", file.as_posix().removesuffix(".md").lower()))
    return "_".join([page, *re.findall(r"\w+", anchor)])


def anchor_of(heading: str) -> str:
    """The name by which GitHub links to a heading."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def escape(text: str) -> str:
    """Keeps Doxygen from taking marks for its own commands, for HTML or for dashes."""
    return re.sub(r'(?<!\\)\||[\\@&$#<>%"*_\[\]]|--|::', r"\\\g<0>", text.replace(r"\|", "|"))


def code_block(code: str, is_cpp: bool) -> str:
    return f"@code{{.{'cpp' if is_cpp else 'unparsed'}}}\n{code}@endcode"


def sections_of(page: Path) -> Iterator[dict[str, str]]:
    """Yields the title, the address and the text of each section, for text_search.md."""
    text = page.read_text(encoding="utf-8")
    headings = [match for match in MARKUP.finditer(text) if match["heading"]]
    address = "index.html" if page == README else f"{label_of(page)}.html"
    for match, end in zip(headings, [*(following.start() for following in headings[1:]), len(text)]):
        title, url = headings[0]["heading"], address
        if match is not headings[0]:
            title += f": {match['heading']}"
            url += f"#{label_of(page, anchor_of(match['heading']))}"
        yield {"title": title.replace("`", ""), "url": url, "text": text[match.start():end].lower()}


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # The README's table of contents gives the order. Files are appended as links to them are found.
        contents = re.findall(r"^\| \[[^]]*\]\((\S*\.md)\) \| [^[]", README.read_text(encoding="utf-8"), re.MULTILINE)
        pages = [README, *map(Path, contents), *sorted(Path("docs").glob("*.md"))]
        self.files = [page for page in dict.fromkeys(pages) if page.exists()]
        self.faults: list[str] = []

    def link(self, page: Path, match: re.Match[str]) -> str:
        target = Path(os.path.normpath(page.parent / match["file"])) if match["file"] else page
        text = match["text"].replace("`", "")
        if not target.exists():
            self.faults.append(f"{page}: there is no {match['file']}")
        elif match["picture"]:
            shutil.copy(target, self.folder)
            return f'<img src="{target.name}" alt="{match["text"]}">'
        elif target.is_file():
            if target not in self.files:
                self.files.append(target)
            return f'@ref {label_of(target, match["anchor"])} "{text}"'
        return text

    def convert(self, page: Path, match: re.Match[str]) -> str:
        if match["block"] is not None:
            return code_block(match["block"], match["language"] == "cpp")
        if match["span"]:
            return f"<code>{escape(match['span'])}</code>"
        if match["heading"]:
            anchor = "" if match["level"] == "#" else anchor_of(match["heading"])
            return f"{match['level']} {escape(match['heading'].replace('`', ''))} {{#{label_of(page, anchor)}}}"
        return self.link(page, match)

    def page_of(self, file: Path) -> str:
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".md":
            return MARKUP.sub(lambda match: self.convert(file, match), text)
        return f"# {file.as_posix()} {{#{label_of(file)}}}\n\n{code_block(text, file.suffix in ('.cpp', '.h'))}\n"

    def list_of_sources(self) -> str:
        items = [f"- @subpage {label_of(file)}\n" for file in sorted(self.files) if file.suffix != ".md"]
        return "# Source files {#sources}\n\nThe manual links to these files.\n\n" + "".join(items)


def main() -> None:
    page_folder, site_folder = map(Path, sys.argv[1:])
    site = Site(site_folder)
    # Doxygen orders pages by their files' names.
    for number, file in enumerate(site.files):
        (page_folder / f"{number:03}-{label_of(file)}.md").write_text(site.page_of(file), encoding="utf-8")
    (page_folder / "sources.md").write_text(site.list_of_sources(), encoding="utf-8")
    sections = [section for file in site.files if file.suffix == ".md" for section in sections_of(file)]
    (site_folder / "sections.js").write_text(f"const sections = {json.dumps(sections)};\n", encoding="utf-8")
    sys.exit("\n".join(site.faults) or None)


if __name__ == "__main__":
    main()
