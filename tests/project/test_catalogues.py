"""Each package's catalogue: it holds that package's messages, with the same facts in every language."""

import ast
import json
import re
from string import Formatter

import pytest

import notation
from apsaras_core.messages import Catalogue
from tests.apsaras_core.test_messages import ENGLISH_PROSE
from tests.support.cases import ROOT

PACKAGES = ("apsaras_core", "notation", "replay_viewer", "apsaras_cli")


def entries(package, lang="en"):
    return json.loads((ROOT / package / "locales" / f"{lang}.json").read_bytes())


def facts_of(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("lang", notation.LANGUAGES[1:])
@pytest.mark.parametrize("package", PACKAGES)
def test_every_language_has_every_key_with_the_same_facts(package, lang):
    english, other = entries(package), entries(package, lang)
    assert list(other) == list(english) == sorted(english)
    assert dict(Catalogue(ROOT / package / "locales").templates(lang)) == other  # none is refused
    for key, template in english.items():
        # Click's facts include English words, which a translation leaves out.
        assert facts_of(other[key]) == facts_of(template) or key.startswith("click."), key
        assert facts_of(other[key]) <= facts_of(template), key


@pytest.mark.parametrize("package", PACKAGES)
def test_no_english_is_left_in_the_chinese(package):
    chinese = entries(package, "zh")
    assert [key for key, text in chinese.items() if ENGLISH_PROSE.search(re.sub("{.*?}", "", text))] == []


def test_every_code_has_a_sentence():
    codes = {key.partition(".")[0] for package in PACKAGES[:2] for key in entries(package)}
    assert set(notation.ERROR_CODES) - codes == set()


def named_keys(argument):
    if isinstance(argument, ast.IfExp):
        return named_keys(argument.body) + named_keys(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


@pytest.mark.parametrize("package", PACKAGES)
def test_every_key_that_a_package_names_is_in_its_own_catalogue_with_its_facts(package):
    english = entries(package)
    uses = [
        (key, {keyword.arg for keyword in node.keywords})
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("phrase", "Fault", "translate", "output_error")
        for key in named_keys(node.args[0])
    ]
    assert len(uses) > 15
    for key, given in uses:
        assert facts_of(english[key]) <= given or None in given, key


@pytest.mark.parametrize("package", PACKAGES)
def test_a_catalogue_holds_nothing_that_its_package_never_names(package):
    """Many keys are put together at run time, so this asks only for each key's first word."""
    files = [path for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".js", ".html")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in files).lower()
    first_words = {key.partition(".")[0] for key in entries(package)}
    assert [word for word in first_words if not re.search(f"""(["'`]|class ){word}\\b""", source)] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_every_apsara_in_a_template_is_styled_as_one(package):
    facts = "apsaras?|dancer|targets?|anchor|pushed|blocker|stranded|skipped"
    for lang in notation.LANGUAGES:
        assert re.findall(f"{{(?:{facts})(?!:apsara)[:}}]", str(entries(package, lang))) == []


@pytest.mark.parametrize("package", PACKAGES)
def test_the_chinese_keeps_to_its_terms(package):
    """手 counts one player's turns, as a goal does, and 步 counts a record's moves. See docs/translating.md."""
    chinese = entries(package, "zh")
    assert re.findall("舞轮|标记|{(?:count|moves|most):,}手|{(?:count|number)}手", str(chinese)) == []
    examples = ("form.", "expected.", "help.")  # of the notation, as it may be typed
    assert [
        key for key in chinese if re.search("[RB][1-4]", chinese[key]) and not key.startswith(examples)
    ] == []
