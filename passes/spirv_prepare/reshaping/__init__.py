"""What no lowering of one instruction can do: variables, signatures, edges and flags."""
