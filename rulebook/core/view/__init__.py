"""What each audience is shown, as plain frozen data. Templates draw it and hold no rules."""
