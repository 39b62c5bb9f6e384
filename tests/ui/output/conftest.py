from tests.print_server import print_server

__all__ = ["print_server"]
