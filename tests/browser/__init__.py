"""Tests in Chromium. As a package, it closes its browser before the other tests run."""
