//! `robots lint --fix` changes a file's content and nothing else about it.
#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use support::Run;

const UNTIDY: &str = "User-agent: *\nDisallow: /a/\nDisallow: /a/\n";
const TIDIED: &str = "User-agent: *\nDisallow: /a/\n";
const NOBODY: u32 = 65534;

fn untidy() -> Run {
    Run::new().file("robots.txt", UNTIDY)
}

fn text(run: &Run, name: &str) -> String {
    fs::read_to_string(run.path(name)).unwrap()
}

/// The kernel's form of `user::rw- user:nobody:rw- group::r-- mask::rw- other::r--`.
fn acl() -> Vec<u8> {
    let entries =
        [(1, 6, u32::MAX), (2, 6, NOBODY), (4, 4, u32::MAX), (16, 6, u32::MAX), (32, 4, u32::MAX)];
    let mut bytes = 2_u32.to_le_bytes().to_vec();
    for (tag, permissions, id) in entries {
        bytes.extend(u16::to_le_bytes(tag));
        bytes.extend(u16::to_le_bytes(permissions));
        bytes.extend(id.to_le_bytes());
    }
    bytes
}

#[test]
fn an_ordinary_file_is_replaced_in_one_step() {
    let run = untidy();
    let reader = fs::File::open(run.path("robots.txt")).unwrap();
    run.robots("lint robots.txt --fix");
    assert_eq!(std::io::read_to_string(reader).unwrap(), UNTIDY);
    assert_eq!(text(&run, "robots.txt"), TIDIED);
}

#[test]
fn a_hard_link_stays_one_file() {
    let run = untidy();
    fs::hard_link(run.path("robots.txt"), run.path("other.txt")).unwrap();
    run.robots("lint robots.txt --fix");
    assert_eq!(text(&run, "other.txt"), TIDIED);
}

#[test]
fn an_acl_is_kept() {
    let (run, name) = (untidy(), "system.posix_acl_access");
    xattr::set(run.path("robots.txt"), name, &acl()).unwrap();
    run.robots("lint robots.txt --fix");
    assert_eq!(text(&run, "robots.txt"), TIDIED);
    assert_eq!(xattr::get(run.path("robots.txt"), name).unwrap(), Some(acl()));
}

#[test]
fn a_user_who_may_write_to_the_file_alone_can_fix_it() {
    let run = untidy();
    let set_mode =
        |name, mode| fs::set_permissions(run.path(name), PermissionsExt::from_mode(mode));
    let owner = || fs::metadata(run.path("robots.txt")).unwrap().uid();
    let mut command = run.command(&["lint", "robots.txt", "--fix"]);
    // Nothing is forbidden to root, and another user may not be able to reach the build folder.
    if owner() == 0 {
        let mut copy = Command::new("cp");
        assert!(
            copy.arg(command.get_program()).arg(run.path("robots")).status().unwrap().success()
        );
        command = Command::new(run.path("robots"));
        command.args(["lint", "robots.txt", "--fix"]).current_dir(run.path("")).uid(NOBODY);
    }
    let before = owner();
    set_mode("robots.txt", 0o666).and(set_mode("", 0o555)).unwrap();
    let output = command.output().unwrap();
    set_mode("", 0o700).unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!((&*text(&run, "robots.txt"), owner()), (TIDIED, before));
}

/// A limit on the size of files raises a fatal signal in mid-write, as a well-timed Ctrl+C would.
#[test]
fn a_signal_while_writing_leaves_the_file_whole_and_nothing_beside_it() {
    let run = untidy();
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -c 0; ulimit -f 0; exec \"$0\" lint robots.txt --fix"]);
    let output = command.arg(env!("CARGO_BIN_EXE_robots")).current_dir(run.path("")).output();
    assert!(!output.unwrap().status.success());
    assert_eq!(text(&run, "robots.txt"), UNTIDY);
    assert_eq!(fs::read_dir(run.path("")).unwrap().count(), 1);
}

#[test]
fn a_template_is_left_as_it_is() {
    let template = "{% for g in robots.default_groups %}\n{{- g.user_agent }}\n{% endfor %}\n";
    let run = Run::new().file("robots.txt.liquid", template);
    let findings = run.robots("lint robots.txt.liquid --fix -f json").json();
    assert_eq!(
        (findings.as_array().unwrap().len(), &findings[0]["id"]),
        (1, &"template-source".into())
    );
    assert_eq!(text(&run, "robots.txt.liquid"), template);
}
