"""What the playground's studio asks of a program. It runs in the sandbox."""
