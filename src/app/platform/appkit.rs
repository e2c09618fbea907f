//! Finder's "open documents" Apple event, and Quit.
//!
//! AppKit would hand both to the application's delegate, but winit owns that and answers neither.
//! So Pasu steps in, which it can do only as the application is about to finish launching.

#![expect(unsafe_code, reason = "AppKit has only an Objective-C interface")]

use std::mem;
use std::path::PathBuf;
use std::sync::OnceLock;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Imp, NSObject, Sel};
use objc2::{AnyThread, class, define_class, ffi, msg_send, sel};
use objc2_foundation::{NSNotification, NSNotificationCenter, NSURL, ns_string};

use super::requests::SystemRequests;

static REQUESTS: OnceLock<SystemRequests> = OnceLock::new();

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");
const LIST: u32 = u32::from_be_bytes(*b"list");

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one does not implement Drop.
    #[unsafe(super(NSObject))]
    #[name = "PasuDocumentListener"]
    struct Listener;

    impl Listener {
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSNotification) {
            // SAFETY: these are NSAppleEventManager's signatures, and the listener is never freed.
            unsafe {
                let manager: Retained<AnyObject> =
                    msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                let () = msg_send![
                    &manager,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReplyEvent:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS,
                ];
            }
            answer_quit();
        }

        #[unsafe(method(openDocuments:withReplyEvent:))]
        fn open_documents(&self, event: &AnyObject, _reply: Option<&AnyObject>) {
            // SAFETY: the manager passes an NSAppleEventDescriptor.
            let last = unsafe { documents(event) }.and_then(|mut paths| paths.pop());
            if let (Some(requests), Some(path)) = (REQUESTS.get(), last) {
                requests.open(path);
            }
        }
    }
);

pub(super) fn deliver_to(requests: SystemRequests) {
    REQUESTS.get_or_init(|| requests);
    // SAFETY: `init` is NSObject's, and the selector names a method that takes a notification.
    unsafe {
        let listener: Retained<Listener> = msg_send![Listener::alloc(), init];
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            sel!(willFinishLaunching:),
            Some(ns_string!("NSApplicationWillFinishLaunchingNotification")),
            None,
        );
        // Neither the notification centre nor the event manager retains it.
        mem::forget(listener);
    }
}

/// Gives winit's delegate the method that Cmd+Q, the Dock's Quit and logging out all consult.
fn answer_quit() {
    type Method = extern "C-unwind" fn(&AnyObject, Sel, *mut AnyObject) -> usize;

    extern "C-unwind" fn should_terminate(_: &AnyObject, _: Sel, sender: *mut AnyObject) -> usize {
        const CANCEL: usize = 0;
        const NOW: usize = 1;
        if REQUESTS.get().is_none_or(SystemRequests::quit) {
            return NOW;
        }
        // Pasu has a question, and winit does not bring a hidden application forward.
        // SAFETY: the sender is the NSApplication, and `unhide:` takes an object or nil.
        let () = unsafe { msg_send![sender, unhide: None::<&AnyObject>] };
        CANCEL
    }

    // SAFETY: these are NSApplication's signatures, and "Q@:@" is the encoding of `Method`.
    unsafe {
        let application: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Option<Retained<AnyObject>> = msg_send![&application, delegate];
        let Some(delegate) = delegate else { return };
        ffi::class_addMethod(
            std::ptr::from_ref(delegate.class()).cast_mut(),
            sel!(applicationShouldTerminate:),
            mem::transmute::<Method, Imp>(should_terminate),
            c"Q@:@".as_ptr(),
        );
    }
}

/// # Safety
///
/// `event` must be an `NSAppleEventDescriptor`.
unsafe fn documents(event: &AnyObject) -> Option<Vec<PathBuf>> {
    type Descriptor = Option<Retained<AnyObject>>;

    // SAFETY: these are NSAppleEventDescriptor's signatures. Its lists count from one.
    unsafe {
        let object: Descriptor = msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT];
        let list: Descriptor = msg_send![&object?, coerceToDescriptorType: LIST];
        let list = list?;
        let count: isize = msg_send![&list, numberOfItems];
        let path = |index: isize| {
            let item: Descriptor = msg_send![&list, descriptorAtIndex: index];
            let url: Option<Retained<NSURL>> = msg_send![&item?, fileURLValue];
            url?.to_file_path()
        };
        Some((1..=count).filter_map(path).collect())
    }
}
