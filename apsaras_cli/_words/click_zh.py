"""Click's own messages in Chinese. It has no translations, and words them anew from release to release."""

from __future__ import annotations

from click import core, decorators, exceptions, formatting, parser, types

MESSAGES = {
    "Aborted!": "已中止。",
    "Usage:": "用法：",
    "Options": "选项",
    "Commands": "命令",
    "required": "必填",
    "default: {default}": "默认：{default}",
    "Error: {message}": "错误：{message}",
    "Try '{command} {option}' for help.": "用 '{command} {option}' 查看帮助。",
    "Missing command.": "缺少命令",
    "Missing argument": "缺少参数",
    "Missing option": "缺少选项",
    "No such command {name!r}.": "没有 {name!r} 这个命令。",
    "No such option {name!r}.": "没有 {name!r} 这个选项。",
    "No such option: {name}": "没有 {name} 这个选项。",
    "Did you mean {possibility}?": "也许你想写 {possibility}",
    "(Did you mean one of: {possibilities}?)": "也许你想写 {possibilities}",
    "(Possible options: {possibilities})": "也许你想写 {possibilities}",
    "Got unexpected extra argument ({args})": "多了参数（{args}）",
    "Got unexpected extra arguments ({args})": "多了参数（{args}）",
    "Option {name!r} does not take a value.": "选项 {name!r} 不带值。",
    "Option {name!r} requires an argument.": "选项 {name!r} 需要一个值。",
    "Invalid value for {param_hint}: {message}": "{param_hint} 的值不对：{message}",
    "Invalid value: {message}": "值不对：{message}",
    "Choose from:\n\t{choices}": "可选的有：\n\t{choices}",
    "{value!r} is not one of {choices}.": "{value!r} 不在 {choices} 之中。",
    "{value!r} is not a valid {number_type}.": "{value!r} 不是这里需要的数字。",
    "{value} is not in the range {range}.": "{value} 不在 {range} 的范围内。",
    "{name} {filename!r} does not exist.": "{filename!r} 不存在。",
    "{name} {filename!r} is a directory.": "{filename!r} 是文件夹。",
    "{name} '{filename}' is a directory.": "'{filename}' 是文件夹。",
    "{name} {filename!r} is not readable.": "无法读取 {filename!r}。",
}


def _gettext(message: str) -> str:
    return MESSAGES.get(message, message)


def _ngettext(one: str, several: str, count: int) -> str:
    return _gettext(one if count == 1 else several)


def install() -> None:
    """Each of Click's modules has imported gettext's two functions by name."""
    for module in (core, decorators, exceptions, formatting, parser, types):
        vars(module).update(_=_gettext, ngettext=_ngettext)
