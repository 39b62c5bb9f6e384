"""Chooses the language, and has Qt's own dialogs speak it."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mazedesk.language import LANGUAGES, use_language
from mazedesk.store.preferences import Preferences


def chosen_language(preferences: Preferences) -> str:
    wanted = [preferences.get("language", "system"), *QLocale.system().uiLanguages()]
    return next((tag[:2] for tag in wanted if tag.split("-")[0] in LANGUAGES), "en")


def install_translation(preferences: Preferences) -> None:
    language = chosen_language(preferences)
    use_language(language)
    if language != "en":
        translator = QTranslator(QCoreApplication.instance())
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(translator)
