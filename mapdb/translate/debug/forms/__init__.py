"""The forms that data/debug/rows.yaml names. Each turns a node's fields into an operand, and back."""

from __future__ import annotations

from typing import Final

from mapdb.translate.debug.forms import lists, references, scalars
from mapdb.translate.debug.forms.form import Form

FORMS: Final[dict[str, Form]] = scalars.FORMS | references.FORMS | lists.FORMS
