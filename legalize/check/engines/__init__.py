"""Whether one function refines another: by proof, and by running both."""
