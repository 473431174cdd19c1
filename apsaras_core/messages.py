"""Messages in several languages, for the library and for any program that uses it.

A `Catalogue` is a folder of templates. A `Phrase` is a key of one with named facts, and becomes text only when
someone reads it. A fact can be:

- a term such as `Color.RED`, or a `Card`, which is put into the reader's language;
- another Phrase, or a value that has a `phrase`, such as one of the library's errors or a `Record`;
- a function that takes the language, such as `functools.partial(notation.word, goal)`;
- anything else, which is shown as it prints. Text is never translated, nor read as a template.

A template names its facts in braces, and may give each a style. A brace itself is written twice.

| template | shows |
|---|---|
| `{step}` | the fact |
| `{color:title}` | the fact with a capital, to begin a sentence |
| `{steps:or}` | a list, joined by `and`, `or`, `any` ("a or b or c"), `commas`, `clauses` or `spaces` |
| `{dancer:apsara}`, `{targets:apsara or}` | an apsara's name, or a list of them: R1 is 红1 in Chinese |
| `{most:,}` | a number with thousands separators |
| `{count:ply\\|plies}` | the first word if the count is 1, otherwise the second |
| `{step:raw}` | the fact as it prints, untranslated |

In Chinese, a space is added where a fact puts a Latin letter or a digit beside a Chinese character, unless the
template uses `raw`.
"""

from ._messages import LANGUAGES, Catalogue, Language, LocalizedError, Phrase, as_phrase, check_language

__all__ = ["LANGUAGES", "Catalogue", "Language", "LocalizedError", "Phrase", "as_phrase", "check_language"]
