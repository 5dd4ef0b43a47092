"""Where Voilà gets a page's notebook: from the package, or from the teacher's own folder."""

from typing import Any

import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.web import HTTPError

from oversix.engine.errors import BadInput
from oversix.exercises.study import own_lessons


class Unreadable(HTTPError):
    def __init__(self, why: str) -> None:
        super().__init__(500)
        self.why = why


class NotebookSource(LargeFileManager):
    def get(self, path: str, *args: Any, **options: Any) -> Any:
        if not (own := own_lessons.files().get(path)):
            return super().get(path, *args, **options)
        try:
            lesson, text = own_lessons.read(own)
            notebook = nbformat.reads(text, as_version=4)
        except BadInput as problem:
            raise Unreadable(str(problem)) from None
        except (ValueError, nbformat.ValidationError):
            raise Unreadable(f"{own.name} is not a notebook that JupyterLab saved.") from None
        notebook.metadata = nbformat.from_dict({"title": lesson.title})
        return {"path": path, "type": "notebook", "content": notebook}
