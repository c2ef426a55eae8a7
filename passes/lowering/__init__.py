"""What passes share. It is no pass, and imports none."""
