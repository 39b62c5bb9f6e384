"""Chooses the language, and has Qt's own dialogs speak it."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mazedesk.language import LANGUAGES, use_language
from mazedesk.store.preferences import Preferences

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
    use_language(language)
    if language != "en":
        translator = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{language}", folder):
            application.installTranslator(translator)
            _installed.append(translator)
