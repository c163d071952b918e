// Writes a Rust program that uses every public item of the crate, from rustdoc's JSON. It compiles
// against a later release only if each item is still there, with the same types and traits.

type Id = number;
/** rustdoc writes each enum as an object with one key. */
type Tagged<Kinds> = Partial<Kinds>;

interface Path {
  path: string;
  args: Tagged<{
    angle_bracketed: {
      args: Tagged<{ type: Type }>[];
      constraints: { name: string; binding: { equality: { type: Type } } | { constraint: Bound[] } }[];
    };
    parenthesized: { inputs: Type[]; output: Type | null };
  }> | null;
}
interface Bound {
  trait_bound: { trait: Path };
}
type Type = Tagged<{
  resolved_path: Path;
  generic: string;
  primitive: string;
  tuple: Type[];
  slice: Type;
  array: { type: Type; len: string };
  borrowed_ref: { lifetime: string | null; is_mutable: boolean; type: Type };
  impl_trait: Bound[];
}>;
interface Impl {
  trait: Path | null;
  for: Type;
  items: Id[];
  is_negative: boolean;
  blanket_impl: Type | null;
}
interface Item {
  name: string;
  attrs: unknown[];
  inner: Tagged<{
    module: { items: Id[] };
    use: { id: Id };
    constant: { type: Type };
    type_alias: { type: Type };
    assoc_const: { type: Type };
    function: { sig: { inputs: [string, Type][]; output: Type | null }; header: { is_const: boolean } };
    struct: { kind: Tagged<{ plain: { fields: Id[] } }>; impls: Id[] };
    struct_field: Type;
    enum: { variants: Id[]; impls: Id[] };
    variant: { kind: Tagged<{ tuple: Id[]; struct: { fields: Id[] } }> };
    impl: Impl;
  }>;
}
export interface Documentation {
  root: Id;
  index: Record<Id, Item>;
}

const HEADER = `// Written by \`npm run keep-release\`. Never edit it: a release that it fails on breaks its users.

use std::borrow::Borrow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned as Deserialize;
`;
/** Traits that the compiler uses, and that no program can name. */
const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

export function programUsing({ root, index }: Documentation): string {
  const item = (id: Id): Item => index[id] ?? missing(`item ${id}`);
  const fieldType = (id: Id): string => typeText(item(id).inner.struct_field ?? missing(`field ${id}`));
  const isOpen = ({ attrs }: Item): boolean => attrs.includes("non_exhaustive");
  const isPromised = (id: Id): boolean => !JSON.stringify(item(id).attrs).includes("doc(hidden)");

  function useOfValue({ name, inner }: Item, owner?: string): string {
    const path = owner ? `${owner}::${name}` : name;
    const constant = inner.constant ?? inner.assoc_const;
    if (constant) return `const _: ${typeText(constant.type, owner)} = ${path};`;
    const { sig, header } = inner.function ?? missing(`a way to use ${path}`);
    const names = sig.inputs.map(([name]) => (name === "self" ? "this" : name));
    const inputs = sig.inputs.map(([, type], place) => `${names[place]}: ${typeText(type, owner)}`);
    const output = sig.output ? ` -> ${typeText(sig.output, owner)}` : "";
    const call = `fn call(${inputs.join(", ")})${output} { ${path}(${names.join(", ")}) }`;
    return `const _: () = { ${header.is_const ? "const " : ""}${call} };`;
  }

  /** What is open to new fields is only read. Anything else can be built, too. */
  function useOfFields(owner: string, path: string, fields: readonly Id[], isBuilt: boolean): string[] {
    const bound = fields.map((id) => `${item(id).name}: _${item(id).name}`).join(", ");
    const typed = fields.map((id) => `_${item(id).name}: ${fieldType(id)}`);
    const reads = fields.map((id) => `let _: ${fieldType(id)} = _${item(id).name};`).join(" ");
    return isBuilt
      ? [`const _: fn(${typed.join(", ")}) -> ${owner} = |${typed.join(", ")}| ${path} { ${bound} };`]
      : [`const _: fn(${owner}) = |it| if let ${path} { ${bound}${bound && ","} .. } = it { ${reads} };`];
  }

  function useOfVariant(owner: string, variant: Item): string[] {
    const [path, { tuple, struct }] = [`${owner}::${variant.name}`, variant.inner.variant?.kind ?? {}];
    if (tuple) return [`const _: fn(${tuple.map(fieldType).join(", ")}) -> ${owner} = ${path};`];
    return struct ? useOfFields(owner, path, struct.fields, !isOpen(variant)) : [`const _: ${owner} = ${path};`];
  }

  function useOfImpls(owner: string, impls: readonly Impl[]): string[] {
    const own = impls.filter((it) => !it.is_negative && !it.blanket_impl && it.for.resolved_path?.path === owner);
    const traits = own.flatMap(({ trait }) => (trait && !UNSTABLE_TRAITS.includes(trait.path) ? trait : []));
    const members = own.flatMap(({ trait, items }) => (trait ? [] : items.filter(isPromised)));
    const intoPrimitives = impls.flatMap(({ for: type }) => (type.primitive ? `Into<${type.primitive}>` : []));
    const bounds = [...traits.map((trait) => pathText(trait, owner)), ...intoPrimitives].join(" + ");
    return [
      `const _: () = { fn has<T: ${bounds}>() {} let _ = has::<${owner}>; };`,
      ...members.map((id) => useOfValue(item(id), owner)),
    ];
  }

  function useOf(named: Item): string[] {
    const { name, inner } = named;
    if (inner.type_alias) return [`const _: fn(${name}) -> ${typeText(inner.type_alias.type)} = |it| it;`];
    const type = inner.struct ?? inner.enum;
    if (type === undefined) return [useOfValue(named)];
    const fields = inner.struct?.kind.plain?.fields ?? [];
    const variants = inner.enum?.variants.map(item) ?? [];
    const patterns = variants.map((variant) => `${name}::${variant.name} { .. }`).join(" | ");
    const impls = type.impls.flatMap((id) => index[id]?.inner.impl ?? []);
    return [
      ...(fields.length > 0 ? useOfFields(name, name, fields, !isOpen(named)) : []),
      ...variants.flatMap((variant) => useOfVariant(name, variant)),
      ...(inner.enum && !isOpen(named) ? [`const _: fn(${name}) = |it| match it { ${patterns} => {} };`] : []),
      ...useOfImpls(name, impls),
    ];
  }

  /** Each module is used in one of its own, since two may have an item of the same name. */
  function useOfModule(path: string, id: Id): string[] {
    const children = (item(id).inner.module?.items ?? []).filter(isPromised);
    const targets = children.map((child) => item(child).inner.use?.id ?? child).filter(isPromised);
    const isModule = (target: Id): boolean => item(target).inner.module !== undefined;
    const own = targets.filter((target) => !isModule(target)).map(item);
    const uses = own.flatMap((named) => [`\npub use ${path}::${named.name};`, ...useOf(named)]);
    const scope = `uses_${path.replaceAll("::", "_")}`;
    return [
      ...(own.length > 0 ? [`\nuse ${scope}::*;\nmod ${scope} {\nuse super::*;`, ...uses, "}"] : []),
      ...targets.filter(isModule).flatMap((child) => useOfModule(`${path}::${item(child).name}`, child)),
    ];
  }

  return `${HEADER}${useOfModule("pins_and_paws", root).join("\n")}\n`;
}

function typeText(type: Type, self = "Self"): string {
  const text = (inner: Type): string => typeText(inner, self);
  if (type.resolved_path) return pathText(type.resolved_path, self);
  if (type.tuple) return `(${type.tuple.map(text).join(", ")})`;
  if (type.slice) return `[${text(type.slice)}]`;
  if (type.array) return `[${text(type.array.type)}; ${type.array.len}]`;
  if (type.impl_trait) return `impl ${boundsText(type.impl_trait, self)}`;
  if (type.borrowed_ref) {
    const { lifetime, is_mutable, type: referent } = type.borrowed_ref;
    return `&${lifetime ? `${lifetime} ` : ""}${is_mutable ? "mut " : ""}${text(referent)}`;
  }
  return type.generic === "Self" ? self : (type.primitive ?? missing(`a way to write ${JSON.stringify(type)}`));
}

function boundsText(bounds: readonly Bound[], self: string): string {
  return bounds.map((it) => pathText(it.trait_bound.trait, self)).join(" + ");
}

function pathText({ path, args }: Path, self: string): string {
  const [name = path, text] = [path.split("::").at(-1), (type: Type): string => typeText(type, self)];
  if (args?.parenthesized) {
    const { inputs, output } = args.parenthesized;
    return `${name}(${inputs.map(text).join(", ")})${output ? ` -> ${text(output)}` : ""}`;
  }
  const given = [
    ...(args?.angle_bracketed?.args ?? []).flatMap(({ type }) => (type ? text(type) : [])),
    ...(args?.angle_bracketed?.constraints ?? []).map(({ name, binding }) =>
      "equality" in binding
        ? `${name} = ${text(binding.equality.type)}`
        : `${name}: ${boundsText(binding.constraint, self)}`,
    ),
  ];
  return given.length > 0 ? `${name}<${given.join(", ")}>` : name;
}

function missing(what: string): never {
  throw new Error(`Reading rustdoc's JSON needs ${what}.`);
}
