"""What has changed between two modules that running a function would not show."""
