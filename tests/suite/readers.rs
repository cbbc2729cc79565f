//! Differential tests: all decoders give the same numbers or error, for any chunking of the text.

use hackenbench::input::decoder::Decoder;
use hackenbench::input::decoder::bytes::ByteLoop;
use hackenbench::input::decoder::simd::Simd;
use hackenbench::input::decoder::std_parse::StdParse;
use hackenbench::input::decoder::swar::Swar;
use hackenbench::input::grammar::CaseParser;
use hackenbench::input::line_counter::LineCounter;
use hackenbench::input::tokenizer::Tokenizer;
use hackenbench::problem::Problem;
use hackenbench::workload::shape::Shape;
use hackenbench::workload::{Order, Workload};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{ChunkedReader, create_seeded_config, solve_to_text};

/// Returns every number up to the first error, and that error with its line.
fn tokenize_text<D: Decoder>(text: &[u8], chunk_lengths: &[usize]) -> (Vec<u32>, Option<String>) {
    let source =
        LineCounter::new(Tokenizer::new(ChunkedReader::new(text, chunk_lengths), D::decode_block));
    let mut cases = CaseParser::new(source, Problem::HDU3094.format());
    let mut numbers = Vec::new();
    while !cases.peek_numbers().is_empty() {
        numbers.extend(cases.peek_numbers());
        cases.unread.start = cases.unread.end;
    }
    let line = cases.source.find_line(cases.unread.start);
    (numbers, cases.source.tokenizer.error.map(|cause| format!("{cause:?} on line {line:?}")))
}

fn tokenize_with_all_decoders(text: &[u8], chunk_lengths: &[usize]) -> (Vec<u32>, Option<String>) {
    let expected = tokenize_text::<StdParse>(text, &[usize::MAX]);
    for run_tokenizer in [
        tokenize_text::<StdParse>,
        tokenize_text::<ByteLoop>,
        tokenize_text::<Swar>,
        tokenize_text::<Simd>,
    ] {
        assert_eq!(run_tokenizer(text, chunk_lengths), expected);
    }
    expected
}

#[test]
fn numbers_of_any_length_decode_across_buffer_boundaries() {
    // A vector, a chunk, a strip and a block.
    for boundary in [32usize, 64, 4096, 1 << 17] {
        for (padding, digits) in
            (boundary - 12..boundary + 2).flat_map(|p| (1..=10).map(move |d| (p, d)))
        {
            let number = &"4294967295"[..digits];
            let text = format!("7{}{number} 0000000001\n9", " ".repeat(padding));
            let expected = vec![7, number.parse().unwrap(), 1, 9];
            assert_eq!(
                tokenize_with_all_decoders(text.as_bytes(), &[usize::MAX]),
                (expected, None)
            );
            // Without the long number after it, the block stays on the fast path.
            let text = format!("7{}{number}\n", " ".repeat(padding));
            assert_eq!(
                tokenize_with_all_decoders(text.as_bytes(), &[usize::MAX]).0,
                [7, number.parse().unwrap()]
            );
        }
    }
}

#[test]
fn single_digit_numbers_fit_the_buffers() {
    assert_eq!(
        tokenize_with_all_decoders("1\n".repeat(100_000).as_bytes(), &[usize::MAX]),
        (vec![1; 100_000], None)
    );
}

#[test]
fn every_byte_is_digit_whitespace_or_error() {
    for byte in 0..=u8::MAX {
        let (numbers, error) = tokenize_with_all_decoders(&[b'1', byte, b'2'], &[usize::MAX]);
        match byte {
            b'0'..=b'9' => assert_eq!(numbers, [102 + 10 * u32::from(byte - b'0')]),
            b' ' | 9..=13 => assert_eq!(numbers, [1, 2]),
            _ => assert!(numbers.is_empty() && error.is_some(), "byte {byte}"),
        }
    }
}

#[test]
fn error_after_many_blocks_reports_line_number() {
    for [first, second] in [["\n"; 2], ["\r\n"; 2], ["\r"; 2], ["\r", "\n"], ["\r\n", "\r"]] {
        let text = format!("12 345{first}6 7{second}").repeat(20_000) + "6 x";
        let (_, error) = tokenize_with_all_decoders(text.as_bytes(), &[50_001, 7]);
        assert_eq!(error.unwrap(), "NotANumber(\"x\") on line Some(40001)");
    }
}

#[test]
fn overlong_word_is_rejected_and_long_line_of_unicode_spaces_is_accepted() {
    for word in ["0", "é"] {
        let (_, error) = tokenize_with_all_decoders(word.repeat(200_000).as_bytes(), &[333]);
        assert!(error.unwrap().starts_with("WordTooLong"));
    }
    let text = "12\u{a0}3\u{3000}".repeat(20_000);
    assert_eq!(
        tokenize_with_all_decoders(text.as_bytes(), &[4099]),
        ([12, 3].repeat(20_000), None)
    );
}

const FRAGMENTS: [&str; 16] = [
    "",
    "0",
    "1",
    "7",
    " ",
    "\n",
    "\r",
    "\t",
    "-",
    ".5",
    "\u{a0}",
    "\u{feff}",
    "\u{1a}",
    "00000000",
    "4294967297",
    "x",
];

proptest! {
    #![proptest_config(create_seeded_config(400))]

    #[test]
    fn decoders_agree_on_arbitrary_bytes(
        fragments in vec(prop_oneof![
            60 => "[0-9]{1,9}[ \n\r\t]{1,3}".prop_map(String::into_bytes),
            1 => select(&FRAGMENTS).prop_map(Vec::from),
            1 => vec(any::<u8>(), 1..3),
        ], 0..120),
        chunk_lengths in vec(1..200usize, 1..5),
    ) {
        tokenize_with_all_decoders(&fragments.concat(), &chunk_lengths);
    }

    #[test]
    fn variants_agree_on_mutated_inputs_in_any_chunks(
        problem in select(Problem::ALL),
        vertices in 2..25u32,
        seed: u64,
        edits in vec((any::<Index>(), 0..3usize, select(&FRAGMENTS)), 0..3),
        chunk_lengths in vec(1..90usize, 1..5),
    ) {
        let cases = problem.statement.max_cases.min(3);
        let workload = Workload { problem, shape: Shape::Random, order: Order::Shuffled, vertices, cases, seed };
        let mut text = workload.generate_input();
        for (index, removed, inserted) in edits {
            let index = index.index(text.len());
            text.splice(index..text.len().min(index + removed), inserted.bytes());
        }
        let expected = solve_to_text(problem, &problem.variants()[0], &text[..]);
        for variant in problem.variants() {
            prop_assert_eq!(&solve_to_text(problem, variant, ChunkedReader::new(&text, &chunk_lengths)), &expected, "{}", variant.name());
        }
    }
}
