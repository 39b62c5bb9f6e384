"""The window around the screens: launch, menus, and the dialogs that belong to none."""
