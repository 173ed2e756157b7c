"""What commands, systems and add-ons are written against."""
