"""Chooses the language, and hands Qt's translators to the rest of the program."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mazedesk.assets import resource
from mazedesk.language import use_translator
from mazedesk.store.preferences import Preferences

CONTEXT = "MazeDesk"
LANGUAGES = {"en": "English", "es": "Español"}
"""Each in its own words, so that anyone can find theirs."""

_installed: list[QTranslator] = []


def chosen_language(preferences: Preferences) -> str:
    wanted = [preferences.get("language", "system"), *QLocale.system().uiLanguages()]
    return next((tag[:2] for tag in wanted if tag.split("-")[0] in LANGUAGES), "en")


def install_translation(preferences: Preferences) -> None:
    application = QCoreApplication.instance()
    assert application
    while _installed:
        application.removeTranslator(_installed.pop())
    language = chosen_language(preferences)
    application.setProperty("language", language)
    if language == "en":
        use_translator(str)
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("mazedesk", str(resource("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            application.installTranslator(translator)
            _installed.append(translator)
    use_translator(partial(QCoreApplication.translate, CONTEXT))


def current_language() -> str:
    application = QCoreApplication.instance()
    return str((application and application.property("language")) or "en")
