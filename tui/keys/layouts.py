"""Finds the key of a US keyboard that is in the same place as a key of a non-Latin layout.

A terminal sends characters and not positions, and layouts disagree: `д` is on the L key in Russian and on the
D key in Serbian. So the layout is inferred. It starts as that of the player's language, or else Russian, and
changes when they press a letter that it lacks: to the one it started as if that has the letter, or else to
the first below that has.
"""

import os
from collections.abc import Mapping

# The three rows of letters, the digits, and Shift with the last key of the bottom row.
US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./1234567890?"
# What those keys type, by language, as xkeyboard-config has it. A space is a dead key.
LAYOUTS = {
    # Russian
    "ru": "йцукенгшщзхъфывапролджэячсмитьбю.1234567890,",
    # Ukrainian
    "uk": "йцукенгшщзхїфівапролджєячсмитьбю.1234567890,",
    # Belarusian
    "be": "йцукенгшўзх'фывапролджэячсмітьбю.1234567890,",
    # Serbian
    "sr": "љњертзуиопшђасдфгхјклчћжџцвбнм,.-1234567890_",
    # Macedonian
    "mk": "љњертѕуиопшѓасдфгхјклчќзџцвбнм,./1234567890?",
    # Kazakh
    "kk": 'йцукенгшщзхъфывапролджэячсмитьбю№"әіңғ,.үұқ?',
    # Mongolian
    "mn": "фцужэнгшүзкъйыбөахролдпячёсмитьвю1234567890Ю",
    # Bulgarian (BDS)
    "bg": ",уеишщксдзц;ьяаожгтнвмчюйъэфхпрлб1234567890Б",
    # Greek
    "el": ";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./1234567890?",
    # Hebrew
    "he": "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.1234567890?",
    # Arabic
    "ar": "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ1234567890؟",
    # Persian
    "fa": "ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو./۱۲۳۴۵۶۷۸۹۰؟",
    # Thai
    "th": "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝๅ/-ภถุึคตจฦ",
    # Georgian
    "ka": "ქწერტყუიოპ[]ასდფგჰჯკლ;'ზხცვბნმ,./1234567890?",
    # Hindi (InScript)
    "hi": "ौैाीूबहगदजड़ोे्िुपरकतचटॆंमनवलस,.य१२३४५६७८९०य़",
    # Korean (two-set), as libhangul has it
    "ko": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;'ㅋㅌㅊㅍㅠㅜㅡ,./1234567890?",
}


def language_of(environment: Mapping[str, str] = os.environ) -> str:
    """The player's language, such as `sr`, from the variables that gettext reads."""
    locale = next(filter(None, map(environment.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return locale[:2] if not locale[2:3].isalpha() else ""


class Keyboard:
    def __init__(self, language: str) -> None:
        # Many who type Russian have an English locale. If their chat key did nothing, the sentence that
        # follows it would play cards. On a Latin layout, this gives a meaning to `.` and `,` alone.
        self._preferred = self._layout = LAYOUTS.get(language, LAYOUTS["ru"])

    def us_character(self, character: str) -> str:
        """What the key that typed `character` types on a US keyboard. Unknown characters stay as they are."""
        if character not in self._layout:
            character = character.lower()[0]
        if character.isascii() and (character.isalnum() or character.isspace()):
            return character
        if not character.isascii() and character not in self._layout:
            layouts = self._preferred, *LAYOUTS.values()
            self._layout = next((layout for layout in layouts if character in layout), self._layout)
        if character not in self._layout:
            return character
        found = US[self._layout.index(character)]
        # The player may have switched to a Latin layout, so an ASCII sign never plays a card.
        return character if character.isascii() and found.isdigit() else found
