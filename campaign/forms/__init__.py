"""The forms of this app, and the fields that other apps share."""
