"""Messages in several languages, for the library and for any program that uses it.

A `Catalogue` is a folder of templates. A `Phrase` is a key of one with named facts, and becomes text only when
someone reads it. A fact can be:

- a term such as `Color.RED`, or a `Card`, which is put into the reader's language;
- another Phrase, or a value that has a `phrase`, such as one of the library's errors or a `Record`;
- a function that takes the language, such as `functools.partial(notation.word, goal)`;
- anything else, which is shown as it prints. Text is never translated, nor read as a template.

A template names its facts in braces, and may give each a style, as in `{color:title}`, `{steps:or}`, `{dancer:apsara}`
or `{count:ply|plies}`. The manual's page on translating lists the styles.
"""

from ._messages import LANGUAGES, Catalogue, Language, LocalizedError, Phrase, as_phrase, check_language

__all__ = ["LANGUAGES", "Catalogue", "Language", "LocalizedError", "Phrase", "as_phrase", "check_language"]
