"""Every sentence, made whole from a fact through gettext. Nothing here decides anything."""
