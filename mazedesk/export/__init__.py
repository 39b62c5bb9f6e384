"""Back ends that turn a Drawing into pixels, a file's bytes or a print job."""
