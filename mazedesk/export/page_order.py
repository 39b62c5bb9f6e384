"""Puts pages in the order a printer should get them."""

from collections.abc import Sequence

from mazedesk.page.document import Page


def in_print_order(
    pages: Sequence[Page], *, two_sided: bool, last_first: bool, copies: int, collated: bool
) -> list[Page]:
    sheets = _two_sided_sheets(pages) if two_sided else [[page] for page in pages]
    if last_first:
        sheets.reverse()
    sheets = sheets * copies if collated else [sheet for sheet in sheets for _ in range(copies)]
    *others, last = (side for sheet in sheets for side in sheet)
    return others if others and last == Page(last.paper) else [*others, last]


def _two_sided_sheets(pages: Sequence[Page]) -> list[list[Page]]:
    """Fronts and backs. A back stays blank rather than give away the puzzle on its front."""
    sheets: list[list[Page]] = []
    for page in pages:
        front = sheets[-1][0] if sheets and len(sheets[-1]) == 1 else None
        if front and (front.shows_route or not page.shows_route):
            sheets[-1].append(page)
        else:
            sheets.append([page])
    return [[*sheet, Page(sheet[0].paper)][:2] for sheet in sheets]
