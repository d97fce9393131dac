fn main() {
    // The macro tracks the files that it read; this also notices a new one.
    println!("cargo::rerun-if-changed=phrases");
}
