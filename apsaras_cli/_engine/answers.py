"""From a request's line to its answer's line."""

from __future__ import annotations

from collections.abc import Callable

from apsaras_core import Refusal, search
from apsaras_core.messages import LocalizedError

from .._json_lines import Json, decode, encode
from .._messages import phrase
from .._version import DISTRIBUTION, version
from . import display, matches, records, rounds, searches
from .request import FieldError, Request

PROTOCOL = 1


def _about(request: Request) -> Json:
    return {"protocol": PROTOCOL, "name": DISTRIBUTION, "version": version(), "bots": search.BOTS}


HANDLERS: dict[str, Callable[[Request], Json]] = {
    "about": _about,
    "deal": rounds.deal,
    "view": rounds.view,
    "moves": rounds.moves,
    "play": rounds.play,
    "rules": rounds.rules,
    "words": display.words,
    "describe": display.describe,
    "picture": display.picture,
    "read": records.read,
    "write": records.write,
    "match-new": matches.new,
    "match-resume": matches.resume,
    "match-play": matches.play,
    "match-undo": matches.undo,
    "match-resign": matches.resign,
    "match-next": matches.next_round,
    "choose": searches.choose,
    "analyse": searches.analyse,
    "solve": searches.solve,
    "judge": searches.judge,
}


def answer_line(line: bytes, defaults: Json) -> str:
    """The answer to any line at all. `defaults` has `lang`, and other values for fields that a request omits."""
    echo, lang = {}, defaults["lang"]
    try:
        fields = decode(line)
        if "id" in fields:
            encode({"id": fields["id"]})  # an id that is too deep to write cannot go into the error either
            echo["id"] = fields["id"]
        request = Request(fields, defaults)
        lang = request.lang
        return encode(echo | HANDLERS[request.one_of("do", HANDLERS)](request))
    except FieldError as failure:
        error = display.error_json(failure.error, lang) | {"field": failure.field}
    except LocalizedError as failure:
        error = display.error_json(failure, lang)
    except Exception as failure:
        error = display.error_json(Refusal(phrase("internal-error", why=repr(failure))), lang)
    return encode(echo | {"error": error})
