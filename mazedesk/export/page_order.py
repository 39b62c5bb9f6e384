"""Puts pages in the order a printer should get them."""

from collections.abc import Sequence

from mazedesk.drawing import Drawing, Group, Item


def in_print_order(
    pages: Sequence[Drawing], *, two_sided: bool, last_first: bool, copies: int, collated: bool
) -> list[Drawing]:
    sheets = _two_sided_sheets(pages) if two_sided else [[page] for page in pages]
    if last_first:
        sheets.reverse()
    sheets = sheets * copies if collated else [sheet for sheet in sheets for _ in range(copies)]
    ordered = [side for sheet in sheets for side in sheet]
    return ordered if ordered[-1].items else ordered[:-1] or ordered


def _two_sided_sheets(pages: Sequence[Drawing]) -> list[list[Drawing]]:
    """Fronts and backs. A back stays blank rather than give away the puzzle on its front."""
    sheets: list[list[Drawing]] = []
    for page in pages:
        front = sheets[-1][0] if sheets and len(sheets[-1]) == 1 else None
        if front and (_shows_route(front.items) or not _shows_route(page.items)):
            sheets[-1].append(page)
        else:
            sheets.append([page])
    return [[*sheet, sheet[0]._replace(items=())][:2] for sheet in sheets]


def _shows_route(items: Sequence[Item]) -> bool:
    groups = (item for item in items if isinstance(item, Group))
    return any(group.name == "solution" or _shows_route(group.items) for group in groups)
