fn main() {
    // A workbook that is made to swell inside `calamine` stops here, and not at the device's last byte.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=import=--max-memory={}", 1_u32 << 31);
    }
    println!("cargo::rerun-if-changed=build.rs");
}
