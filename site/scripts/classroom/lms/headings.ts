// What the columns about a person are called in spreadsheets, Moodle, Canvas, Classroom and Teams.

import { type IdKind, type Ids, type Person, plain, wordsOf } from "./people";

/** What a column holds. The empty role is for a column that is not used. */
export type Role = "name" | "firstName" | "lastName" | Exclude<IdKind, "participant"> | "";

/** In English, Spanish, Portuguese and Russian. Capitals, accents and spaces don't count. */
const HEADINGS: [Role, string][] = [
  [
    "name",
    `name, names, full name, display name, student, students, student name, students name, pupil,
    pupil name, learner, first name last name, last name first name, first name surname,
    nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre, apellidos y nombres,
    nombre apellidos, apellidos nombre, alumno, alumna, alumnoa, alumnos, estudiante, estudiantes,
    nombre del alumno, nombre del estudiante, nome, nomes, nome completo, nome sobrenome, aluno,
    aluna, alunoa, alunos, estudante, nome do aluno, nome do estudante, фио, полное имя,
    фамилия имя, имя фамилия, фамилия и имя, фамилия имя отчество, ученик, ученики, учащийся,
    студент, фио ученика`,
  ],
  [
    "firstName",
    `first name, first, given name, forename, student first name, legal forename, nombre de pila,
    primeiro nome, nome proprio, имя`,
  ],
  [
    "lastName",
    `last name, last, surname, family name, student last name, legal surname, apellido, apellidos,
    primer apellido, segundo apellido, apellido paterno, apellido materno, sobrenome, apelido,
    ultimo nome, фамилия`,
  ],
  [
    "email",
    `email, email address, mail, student email, school email, correo, correo electronico,
    direccion de correo, direccion de correo electronico, direccion email, endereco de email,
    correio eletronico, адрес электронной почты, электронная почта, эл почта, почта`,
  ],
  [
    "idNumber",
    `id, id number, student id, student number, sis user id, sis id, admission number, numero de id,
    numero de identificacion, matricula, numero de identificacao, numero de identificacao id,
    индивидуальный номер, идентификационный номер`,
  ],
  [
    "username",
    `username, login, login id, sis login id, usuario, nombre de usuario, nome de usuario,
    identificacao de usuario, nome de utilizador, логин, имя пользователя`,
  ],
];

const key = (heading: string) => wordsOf(heading).join("");

const ROLES = new Map(
  HEADINGS.flatMap(([role, list]) => list.split(",").map((each) => [key(each), role] as const)),
);

export const roleOf = (heading: string): Role => ROLES.get(key(heading)) ?? "";

/** The first heading of Moodle's grading worksheet. */
export const isIdentifier = (heading = "") =>
  /^(identifier|identificador|идентификатор)$/.test(plain(heading));

export function rolesOf(headings: string[]): Role[] {
  // Canvas always has this heading, in English. Its "ID" is not the school's number.
  const isCanvas = headings.map(key).includes("sisloginid");
  const roles = headings.map((each) => (isCanvas && key(each) === "id" ? "canvas" : roleOf(each)));
  const hasParts = roles.includes("firstName") && roles.includes("lastName");
  return roles.map((role, at) => {
    if (role === "name" && hasParts) return "";
    // Spanish has two surnames. Of any other two columns of one kind, the first is taken.
    return role === "lastName" || roles.indexOf(role) === at ? role : "";
  });
}

const NAME_PARTS: Role[] = ["firstName", "name", "lastName"];

export const isNamePart = (role: Role) => NAME_PARTS.includes(role);

export function personIn(cells: string[], roles: Role[]): Person {
  const parts = NAME_PARTS.flatMap((part) => cells.filter((_, at) => roles[at] === part));
  const ids: Ids = {};
  for (const [at, role] of roles.entries()) {
    // A dash or the like stands for no value.
    const isId = role && !isNamePart(role) && !/^(n a|null|none|)$/.test(plain(cells[at] ?? ""));
    if (isId) ids[role as IdKind] ??= cells[at];
  }
  return { name: parts.join(" ").replace(/\s+/g, " ").trim().normalize("NFC"), ids };
}

/** Canvas adds this student when a teacher uses Student View. Its login is a long hash. */
export const isTestStudent = ({ name, ids }: Person) =>
  !!ids.canvas &&
  (/^[\da-f]{40}$/.test(ids.username ?? "") || /^(Student, Test|Test Student)$/.test(name));
