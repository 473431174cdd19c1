"""Which encoding is it? Many byte strings are valid in several, so each reading is charged for what is odd.

General detectors need far more text than the one name that a record may have outside ASCII.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from itertools import pairwise

GB18030, BIG5, WESTERN = "GB18030", "Big5", "Windows-1252"

UNREADABLE = "\udcff"  # stands for bytes that no encoding explains; being no character, it cannot be typed
MARK = "flying-apsaras.mark"


def _mark(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    # Windows' form of GBK has the euro sign in one byte.
    if error.encoding in ("gb18030", "gbk") and error.object[error.start] == 0x80:
        return "€", error.start + 1
    return UNREADABLE, error.end


codecs.register_error(MARK, _mark)

_FOREIGN_RUN = re.compile("[^\x00-\x7f]+")
# GBK has kana, Cyrillic and pinyin where Big5 has its commonest characters, but those seldom make such a word.
_IN_AN_ALPHABET = re.compile("[ぁ-ん]{3,}|[ァ-ヶ]{3,}|[А-яЁё]{3,}|(?<=[A-Za-z])[à-ǜ]|[à-ǜ](?=[A-Za-z])")
_TYPOGRAPHY = "‘’“”„–—…\xa0«»°€£¡¿·•©®™´"

# What names, clubs and notes are mostly made of, in simplified and then in traditional characters.
_FREQUENT = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈"
    "钟姜崔谭陆范汪廖石金韦贾夏方邹熊白孟秦邱侯江尹薛段雷龙黎史陶贺毛郝顾邵万钱戴严莫孔向常汤洪赖庄萧游简施柯"
    "傅武康易乔文庞樊兰殷陶翟颜倪牛温芦季俞章鲁葛伍申尤毕聂丛焦柳邢路岳齐梅莫辛管祝左涂谷祁时舒耿牟卜詹关苗"
    "付玥珺喆昊堃婧"
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚英华文玉萍红玲建国志小大阿老子宇浩欣怡婷雅家俊豪美惠淑芬宏安心"
    "蓝队组第一二三四五六七八九十局场赛杯会社桌棋飞天星期日月年晚上下午好的了是不我你他这手胜负和对东南西北中"
    "琵琶箜篌阮笛笙排箫腰鼓拍板铜钹旋转动跳过加减换同认输"
    "張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蔣葉蘇呂盧鍾譚陸韋賈鄒龍賀顧萬錢嚴湯賴莊蕭遊簡偉靜麗強軍傑濤剛華紅國"
    "藍隊組場賽盃會飛週這勝負對東簫銅鈸轉動過減換認輸"
)


def read_as(data: bytes, encoding: str) -> str:
    return data.decode("cp950" if encoding == BIG5 else encoding, MARK)


def _is_ascii_letter(char: str) -> bool:
    return char.isascii() and char.isalpha()


def _touching_latin(run: str, before: str, after: str) -> int:
    """Chinese seldom touches a Latin letter, which is just where an accent lies."""
    return sum(
        _is_ascii_letter(neighbour) and not "\uff00" <= char <= "\uffef" and char.isalpha()
        for neighbour, char in ((before, run[0]), (after, run[-1]))
    )


def _oddness_as_gb18030(run: str, before: str, after: str) -> float:
    oddness = 1.5 * _touching_latin(run, before, after)
    for char in run:
        lead, *_, trail = code = char.encode("gb18030")
        if len(code) > 2 or char in _FREQUENT:  # four such bytes in a row are no accident
            continue
        if "\ue000" <= char <= "\uf8ff":
            oddness += 5
        elif char == "€":
            oddness += 0.1
        elif lead < 0xA1 or trail < 0xA1:  # outside GB2312: rare or traditional
            oddness += 1.5
        elif not (lead <= 0xA3 or 0xB0 <= lead <= 0xD7):  # not its punctuation or its common characters
            oddness += 0.5
    return oddness


def _oddness_as_big5(run: str, before: str, after: str) -> float:
    return 1.5 * _touching_latin(run, before, after) + sum(0.1 + max(0, _rarity(char) - 1) for char in run)


def _oddness_as_western(run: str, before: str, after: str) -> float:
    letters = [char for char in run if char.isalpha() and char not in "ªºµˆƒ"]
    oddness = 3.0 * sum(char not in letters and char not in _TYPOGRAPHY for char in run)
    # With a letter after it, each of these is a common Big5 character.
    oddness += 0.3 * sum(char in "®©´" for char in run)
    oddness += 0.5 * (len(run) - 1) + 1.5 * max(0, len(letters) - 2)
    if letters and not _is_ascii_letter(before) and not _is_ascii_letter(after):
        oddness += 1 if len(run) == 1 else 2
    word = before + run
    return oddness + 2 * sum(a.islower() and b.isupper() for a, b in pairwise(word))


def _rarity(char: str) -> float:
    """How seldom Chinese of either script has a character. Both code pages put their common ones first."""
    if (
        char in _FREQUENT
        or char in _TYPOGRAPHY
        or char in "，。、！？：；（）【】「」《》\u3000"
        or "０" <= char <= "ｚ"
    ):
        return 0
    if "Ⅰ" <= char <= "⒛" or "Α" <= char <= "ω":
        return 1 if char >= "Ⅰ" else 2
    if not "一" <= char <= "鿿":
        return 6 if "\ue000" <= char <= "\uf8ff" else 3
    simplified, traditional = char.encode("gb2312", "ignore"), char.encode("big5", "ignore")
    if b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional < b"\xc6\xa1":
        return 1
    return 2 if simplified or traditional else 3


def likeliest(data: bytes) -> str:
    """The name of the encoding that `data`, which is not UTF-8, fits best; UTF-8 itself if it fits none."""
    first = next((index for index, byte in enumerate(data) if byte > 0x7F), 0)
    sample = data[max(0, first - 1) : first + 8192]
    texts = {
        encoding: f" {read_as(sample, encoding).replace(UNREADABLE, '')} "
        for encoding in (GB18030, BIG5, WESTERN)
        if UNREADABLE not in read_as(data, encoding)
    }
    # Damaged UTF-8 decodes all too easily as Big5, or as GB18030 with euro signs, and then gives rare characters.
    for encoding in (BIG5, GB18030) if "€" in texts.get(GB18030, "") else (BIG5,):
        rarities = [_rarity(char) for char in texts.get(encoding, "") if not char.isascii()]
        if sum(rarities) > 1.2 * len(rarities) + (encoding == BIG5):
            del texts[encoding]
    if GB18030 in texts and BIG5 in texts:
        as_big5, as_gbk = (
            sum(_rarity(char) for char in text if not char.isascii())
            for text in (texts[BIG5], _IN_AN_ALPHABET.sub("", texts[GB18030]))
        )
        del texts[GB18030 if as_big5 < as_gbk else BIG5]
    charges = {GB18030: _oddness_as_gb18030, BIG5: _oddness_as_big5, WESTERN: _oddness_as_western}

    def oddness(encoding: str) -> float:
        text = texts[encoding]
        runs = _FOREIGN_RUN.finditer(text)
        return sum(charges[encoding](run[0], text[run.start() - 1], text[run.end()]) for run in runs)

    return min(texts, key=oddness, default="UTF-8")


_SIGNS = "°±²³µ·¼½¾"
_LONGEST_NAME = 3  # more characters of GBK in a row are hardly ever valid UTF-8
_COMMON_LETTER = re.compile("[\xc0-\u017f\u0386-\u03af\u03b1-\u03ce\u0400-\u045f\u0490\u0491\u0531-\u06ff]")


def _is_a_word(run: str, before: str, after: str) -> bool:
    """Whether characters outside ASCII could be a word, or part of one, in some alphabet."""
    if any(unicodedata.category(char) in ("Cc", "Cn") for char in run):
        return False
    if len(run) > _LONGEST_NAME:
        return True
    word = run.strip("«»¡¿°©®\xa0")
    letters = [char for char in word if unicodedata.category(char)[0] == "L" and char not in "ªºµ"]
    touches_latin = _is_ascii_letter(before) or _is_ascii_letter(after)
    if not letters:
        return touches_latin or all(char < "\u0100" for char in word)
    scripts = {unicodedata.name(char).split()[0] for char in letters}
    has_signs = any(unicodedata.category(char)[0] not in "LM" for char in word)
    if touches_latin and scripts <= {"LATIN", "MODIFIER"}:
        return True
    if len(scripts) > 1 or has_signs or any(a.islower() and b.isupper() for a, b in pairwise(word)):
        return False
    common = sum(bool(_COMMON_LETTER.match(char)) for char in letters)
    has_stray_mark = len(letters) < len(word) and (len(word) < 3 or word[0] not in letters)
    return not has_stray_mark and (common == len(letters) or (len(letters) > 2 and common > 0))


def _is_chinese(run: str, before: str, after: str) -> bool:
    """Whether its bytes make better sense in GBK. A lone letter or a unit such as м² gives way only to a usual name."""
    is_frequent = [char in _FREQUENT for char in run.encode().decode("gb2312")]
    if len(run) > 1 and all(is_frequent) and not _is_ascii_letter(before) and not _is_ascii_letter(after):
        return True
    may_be_a_symbol = len(run) == 1 or any(char in _SIGNS for char in run)
    return not _is_a_word(run, before, after) and (any(is_frequent) or not may_be_a_symbol)


def is_gbk_in_disguise(text: str) -> bool:
    """Whether what read as UTF-8 is Chinese in GBK. A few names are valid in both: 谢伟 reads as лΰ."""
    # Such bytes begin only GBK's rare characters, but all of UTF-8's Chinese.
    if max(text, default="") >= "\u0800":
        return False
    padded = f" {text} "
    runs = list(_FOREIGN_RUN.finditer(padded))
    if UNREADABLE in "".join(run[0] for run in runs).encode().decode("gb2312", MARK):
        return False
    verdicts = [
        (len(run[0]), _is_chinese(run[0], padded[run.start() - 1], padded[run.end()])) for run in runs
    ]
    return sum(2 * size if is_chinese else -size for size, is_chinese in verdicts) > 0
