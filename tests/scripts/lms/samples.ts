// Files in the shape that Moodle and Canvas give them, with students who are made up.

export const MOODLE = `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 41","Ada King",ada@example.org,"Submitted for grading",,20.00,Yes,"Monday, 4 January 2027, 9:00 AM","<p>My ""maze"",\r\nat last</p>",-,
"Participant 42","Íñigo Peña",inigo@example.org,"No submission",5.00,20.00,No,-,,"Monday, 4 January 2027, 9:30 AM",Late
"Participant 43","Sam Lee",sam@example.org,"No submission",5.00,20.00,Yes,-,,"Monday, 4 January 2027, 9:30 AM","Old words"
`;

export const MOODLE_ES = `Identificador,"Nombre completo","Número de ID",Estado,Calificación,"Calificación máxima","La calificación puede ser cambiada","Última modificación (entrega)","Última modificación (calificación)","Comentarios de retroalimentación"
Participante41,"Ana López",007,Enviado,,"10,00",Sí,-,"lunes, 4 de enero de 2027, 09:30",
`;

export const MOODLE_PT = `Identificador,"Nome completo","Endereço de email",Status,Nota,"Nota máxima","Nota pode ser alterada","Última modificação (envio)","Última modificação (nota)","Comentários de feedback"
Participante41,"João Silva",joao@example.org,Enviado,,"10,00",Sim,-,-,
`;

export const MOODLE_RU = `Идентификатор,"Полное имя","Адрес электронной почты",Статус,Оценка,"Максимальная оценка","Оценка может быть изменена","Последнее изменение (ответ)","Последнее изменение (оценка)","Отзыв в виде комментария"
Участник41,"Пётр Иванов",petr@example.org,Ответ,,"10,00",Да,-,-,
`;

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Maze (901),Survey (902),Final Score quiz (903),Current Score (2027),Final Score
,,,,,,Manual Posting,,,,
    Points Possible,,,,,,"1,000.00",0.00,5.00,(read only),(read only)
"King, Ada",41,S1,aking,7B,,,,,0.00,0.00
"Peña, Íñigo",42,S2,ipena,7B,"tall, kind",EX,,,,
"Lee, Sam",43,,slee,7B,,N/A,,,,
"Student, Test",99,,${"0a".repeat(20)},7B,,,,,,
`;
