"""Fails if a public name in Doxygen's XML output has no comment.

usage: check_comments.py XML_FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


def has_comment(element: Element) -> bool:
    descriptions = element.findall("briefdescription") + element.findall("detaileddescription")
    return any(text.strip() for description in descriptions for text in description.itertext())


def needs_comment(member: Element) -> bool:
    """Destructors, deleted functions and friend classes give a user no name to look up."""
    return not (member.get("prot") == "private"
                or member.findtext("name", "").startswith("~")
                or member.findtext("argsstring", "").endswith("=delete")
                or member.findtext("type") in ("friend class", "friend struct"))


def place_of(element: Element) -> str:
    location = element.find("location")
    return "" if location is None else f"include/{location.get('file')}:{location.get('line')}"


def public_names(compound: Element) -> Iterator[tuple[str, str, Element]]:
    """Yields the place, the name and the element of a class or a namespace, and of each of its members."""
    if compound.get("prot") == "private":
        return
    if compound.get("kind") in ("class", "struct", "union", "namespace"):
        yield place_of(compound), compound.findtext("compoundname", ""), compound
    for member in filter(needs_comment, compound.iter("memberdef")):
        for element in [member, *member.findall("enumvalue")]:
            yield place_of(member), element.findtext("name", ""), element


def main() -> None:
    names = [name for file in sorted(Path(sys.argv[1]).glob("*.xml"))
             for compound in ElementTree.parse(file).findall("compounddef") for name in public_names(compound)]
    if not names:
        sys.exit(f"there are no public names in {sys.argv[1]}")
    faults = [f"{place}: {name} has no comment" for place, name, element in names if not has_comment(element)]
    if faults:
        sys.exit("\n".join(faults))
    print(f"All {len(names)} public names have a comment.")


if __name__ == "__main__":
    main()
