"""The measurements that every page of a book shares: mirrored margins and sizes of type."""

from mazedesk.books import kdp
from mazedesk.books.pagination import Pagination
from mazedesk.drawing import Box
from mazedesk.page.slots import slot_boxes

_FOOT_HEIGHT = 24
_CAPTION_HEIGHT = 15
_ROOMY_TRIM = 7 * kdp.INCH


class Frame:
    def __init__(self, pagination: Pagination) -> None:
        binding = pagination.binding
        self.width, self.height = binding.trim.width, binding.trim.height
        # Beyond the printer's least: room for a thumb, and for a pencil at the fold.
        spare = kdp.INCH * (0.25 if self.width >= _ROOMY_TRIM else 0.15)
        self._outside = kdp.LEAST_MARGIN + spare
        self._inside = binding.gutter + spare
        self._answers_per_page = pagination.recipe.answers_per_page
        self.em = min(max(self.width / 42, 10.0), 14.0)
        """The size of running text."""

    def body(self, page: int) -> Box:
        """Everything but the page number lies in here."""
        top = self._outside + 4
        return Box(
            self._inside if kdp.is_right_hand(page) else self._outside,
            top,
            self.width - self._inside - self._outside,
            self.foot_baseline - _FOOT_HEIGHT - top,
        )

    @property
    def foot_baseline(self) -> float:
        return self.height - self._outside

    @property
    def head_height(self) -> float:
        """From the top of the body to the rule under a page's heading."""
        return 2.3 * self.em

    def puzzle_box(self, page: int) -> Box:
        return self._under_head(page, 2.2 * self.em)

    def answer_boxes(self, page: int) -> list[Box]:
        """Each has room above it for a caption."""
        boxes = slot_boxes(self._under_head(page, 0), self._answers_per_page)
        return [Box(x, y + _CAPTION_HEIGHT, w, h - _CAPTION_HEIGHT) for x, y, w, h in boxes]

    def _under_head(self, page: int, below: float) -> Box:
        body = self.body(page)
        above = self.head_height + 0.7 * self.em
        return Box(body.x, body.y + above, body.width, body.height - above - below)
