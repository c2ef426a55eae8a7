"""What every layer needs: diagnostics, child processes, files."""
