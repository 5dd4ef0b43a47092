"""Where a class's invitations lead."""

from urllib.parse import parse_qsl

PAGE = "app/class.ipynb"


def class_page(class_id: str) -> str:
    return f"{PAGE}?class={class_id}"


def return_page(class_id: str, pupil_id: str) -> str:
    """For one pupil's new phone."""
    return f"{class_page(class_id)}&back={pupil_id}"


def class_of(page: str) -> str | None:
    path, _, query = page.partition("?")
    return dict(parse_qsl(query)).get("class") if path == PAGE else None
