"""Lets a link or a saved file open in the window that is already running.

The window listens on a local socket. A new process sends it one line, {"maze": ..., "play": ...},
and ends once it hears back. docs/contributing/architecture.md specifies the exchange.
"""

import hashlib
import json
import os
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from mazedesk import limits
from mazedesk.store.folder import data_folder

_RECEIPT = b"ok\n"
_CONNECT_MS = 500
_ANSWER_MS = 10_000
_RETRY_MS = 1000
# A code may come with as much stray space again, and JSON spells a character in up to 12 bytes.
_LONGEST_REQUEST = 2 * 12 * limits.LONGEST_CODE + 100


def address() -> str:
    """One for each user, data folder and display: a window elsewhere is of no use."""
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
    user = QDir.homePath() if sys.platform == "win32" else os.getuid()
    key = [user, os.path.realpath(data_folder()), QGuiApplication.platformName(), display]
    name = f"mazedesk-{hashlib.sha256(json.dumps(key).encode()).hexdigest()[:16]}"
    if sys.platform == "win32":
        return name
    private = os.environ.get("XDG_RUNTIME_DIR", "")
    return str(Path(private if os.access(private, os.W_OK) else QDir.tempPath(), name))


def hand_over(source: str, play: bool) -> bool:
    """Whether a running window took the maze."""
    socket = _connect()
    if socket is None:
        return False
    if sys.platform == "win32":
        import ctypes

        # Windows lets a window come forward only with the leave of the program just started.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    socket.write(json.dumps({"maze": source, "play": play}).encode() + b"\n")
    socket.flush()
    while not socket.canReadLine() and socket.waitForReadyRead(_ANSWER_MS):
        pass
    taken = socket.readLine().data() == _RECEIPT
    socket.abort()
    return taken


def _connect() -> QLocalSocket | None:
    name = address()
    if sys.platform != "win32" and not _is_ours(name):
        return None
    socket = QLocalSocket()
    socket.connectToServer(name)
    return socket if socket.waitForConnected(_CONNECT_MS) else None


def _is_ours(path: str) -> bool:
    """Anyone can make a file in the temporary folder."""
    try:
        return os.lstat(path).st_uid == os.getuid()
    except OSError:
        return False


class Listener(QObject):
    """The first window listens. Another waits, and takes over when that one is gone."""

    asked = Signal(str, bool)
    """A code, a link or an absolute path, and whether to play it."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._listen)
        self._retrying.start()
        self._listen()

    def close(self) -> None:
        self._retrying.stop()
        self._server.close()

    def _listen(self) -> None:
        if other := _connect():
            other.abort()
            return
        self._retrying.stop()
        QLocalServer.removeServer(address())  # a killed window leaves its socket behind
        self._server.listen(address())

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(self._read)

    def _read(self) -> None:
        socket = self.sender()
        assert isinstance(socket, QLocalSocket)
        if socket.bytesAvailable() > _LONGEST_REQUEST:
            socket.abort()
        elif socket.canReadLine():
            request = _parse(bytes(socket.readLine().data()))
            if request:
                socket.write(_RECEIPT)
                socket.flush()
            socket.disconnectFromServer()
            if request:
                self.asked.emit(*request)


def _parse(line: bytes) -> tuple[str, bool] | None:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return None
    match request:
        case {"maze": str(source), "play": bool(play)}:
            return source, play
    return None
